package changelogls.facts.git.graph;

import changelogls.facts.Author;
import changelogls.facts.History;
import changelogls.facts.PullRequest;
import changelogls.model.reference.Forge;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;

/** The little that is kept of a commit. There may be hundreds of thousands of these. */
public final class Commit {
  static final int ID_DIGITS = 15;

  /** The leading digits of the hash. */
  public final long id;

  /** Positions in the graph, where parents come before their children. */
  public final int[] parents;

  public final long epochSecond;
  public final Author author;

  /** The pull request that this commit merged, or 0. */
  public final int number;

  /** That pull request's title, or empty. */
  public final String title;

  final boolean cherryPick;

  /** The forge that wrote the message, if its form shows one. */
  final Forge forge;

  /** The other pull requests that this commit applies (positive) or reverts (negated). */
  public final int[] effects;

  Commit(
      long id,
      int[] parents,
      long epochSecond,
      Author author,
      CommitMessage message,
      int[] effects) {
    // A revert may be labelled with the number of the very pull request that it undoes.
    boolean merges = message.number() > 0 && !contains(effects, -message.number());
    this.id = id;
    this.parents = parents;
    this.epochSecond = epochSecond;
    this.author = author;
    this.number = merges ? message.number() : 0;
    this.title = merges ? message.title() : "";
    this.cherryPick = merges && message.cherryPick();
    this.forge = message.forge();
    this.effects = effects;
  }

  /** The id of a hash; for an abbreviated one, the lowest id that it can stand for. */
  public static long idOf(String hash) {
    int digits = Math.min(hash.length(), ID_DIGITS);
    return HexFormat.fromHexDigitsToLong(hash, 0, digits) << (4 * (ID_DIGITS - digits));
  }

  public String shortHash() {
    return abbreviatedHash().substring(0, 10);
  }

  /** All the digits that are kept, which are enough to name the commit to git. */
  public String abbreviatedHash() {
    return digitsOf(id);
  }

  static String digitsOf(long id) {
    return HexFormat.of().toHexDigits(id).substring(1);
  }

  public boolean reverts(int pullRequest) {
    return contains(effects, -pullRequest);
  }

  public History.Revert asRevert() {
    return new History.Revert(
        shortHash(), number > 0 ? OptionalInt.of(number) : OptionalInt.empty());
  }

  public PullRequest asPullRequest() {
    return new PullRequest(
        number,
        PullRequest.State.MERGED,
        title.isEmpty() ? null : title,
        author,
        cherryPick,
        Instant.ofEpochSecond(epochSecond),
        List.of());
  }

  private static boolean contains(int[] values, int wanted) {
    for (int value : values) {
      if (value == wanted) {
        return true;
      }
    }
    return false;
  }
}
