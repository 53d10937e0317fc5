package changelogls.facts.git;

import changelogls.facts.Author;
import changelogls.facts.History;
import changelogls.facts.PullRequest;
import changelogls.model.reference.Forge;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;

/** The little that is kept of a commit. There may be hundreds of thousands of these. */
final class Commit {
  static final int ID_DIGITS = 15;

  /** The leading digits of the hash. */
  final long id;

  /** Positions in the graph, where parents come before their children. */
  final int[] parents;

  final long epochSecond;
  final Author author;

  /** The pull request that this commit merged, or 0. */
  final int number;

  /** That pull request's title, or empty. */
  final String title;

  final boolean cherryPick;

  /** The forge that wrote the message, if its form shows one. */
  final Forge forge;

  /** The other pull requests that this commit applies (positive) or reverts (negated). */
  final int[] effects;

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
  static long idOf(String hash) {
    int digits = Math.min(hash.length(), ID_DIGITS);
    return Long.parseLong(hash, 0, digits, 16) << (4 * (ID_DIGITS - digits));
  }

  String shortHash() {
    return abbreviatedHash().substring(0, 10);
  }

  /** All the digits that are kept, which are enough to name the commit to git. */
  String abbreviatedHash() {
    return HexFormat.of().toHexDigits(id).substring(1);
  }

  boolean reverts(int pullRequest) {
    return contains(effects, -pullRequest);
  }

  History.Revert asRevert() {
    return new History.Revert(
        shortHash(), number > 0 ? OptionalInt.of(number) : OptionalInt.empty());
  }

  PullRequest asPullRequest() {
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
