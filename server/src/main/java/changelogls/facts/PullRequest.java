package changelogls.facts;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a number that exists. The title is other people's text: escape it.
 *
 * @param author for a backport by a robot, the original's author if git or a draft tells it
 * @param cherryPick whether it looks like a backport, whose credit may name the original's author
 * @param sigs labels without {@code sig/}, such as {@code api-machinery}, sorted
 */
public record PullRequest(
    int number,
    State state,
    @Nullable String title,
    Author author,
    boolean cherryPick,
    @Nullable Instant mergedAt,
    List<String> sigs) {

  public enum State {
    OPEN,
    MERGED,
    /** Closed without being merged. */
    CLOSED,
    /** Not a pull request at all. */
    ISSUE
  }

  /** The title as an entry has it, without a backport's "[release-6.2]". Empty if not known. */
  public String titleForEntry() {
    return title == null ? "" : cherryPick ? CherryPicks.withoutPrefix(title) : title;
  }

  /** Fills the gaps from a less authoritative source, which knows only merged pull requests. */
  PullRequest completedBy(@Nullable PullRequest other) {
    if (other == null || state == State.ISSUE) {
      return this;
    }
    return new PullRequest(
        number,
        // Some projects push a pull request's commit themselves, and then close it.
        state == State.CLOSED ? other.state : state,
        title != null ? title : other.title,
        author.login() != null && !(cherryPick && author.bot()) ? author : other.author,
        cherryPick || other.cherryPick,
        mergedAt != null ? mergedAt : other.mergedAt,
        sigs.isEmpty() ? other.sigs : sigs);
  }
}
