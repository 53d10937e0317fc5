package changelogls.facts.git.graph;

import changelogls.facts.Author;
import changelogls.facts.CherryPicks;
import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds whom to credit for a backport that a robot opened. The original usually lies on the main
 * branch, which the history of a release branch does not include, so git is asked for it.
 */
final class OriginalAuthors {
  /** A backport follows its original within months, and this covers those in a busy project. */
  private static final int MAX_COMMITS = 5000;

  /** A pull request that a commit merged, and its author. */
  record Merged(int number, Author author) {}

  private final Git git;
  private final Function<String[], Merged> reader;
  private @Nullable Map<Integer, Author> onOtherBranches;

  /**
   * @param reader is given a commit's author name, e-mail address and subject
   */
  OriginalAuthors(Git git, Function<String[], Merged> reader) {
    this.git = git;
    this.reader = reader;
  }

  /** The number of the pull request that a commit copies, or 0. */
  static int originalOf(CommitMessage message) {
    int inBranch = CherryPicks.originalIn(message.branch());
    return inBranch > 0 ? inBranch : CherryPicks.originalIn(message.title());
  }

  /** The author of a pull request that was merged on another branch than HEAD, if it is known. */
  Author of(int number) {
    if (onOtherBranches == null) {
      onOtherBranches = read();
    }
    return onOtherBranches.getOrDefault(number, Author.UNKNOWN);
  }

  private Map<Integer, Author> read() {
    Map<Integer, Author> authors = new HashMap<>();
    try {
      String log =
          git.text(
              "rev-list",
              "--first-parent",
              "--max-count=" + MAX_COMMITS,
              "--encoding=UTF-8",
              "--format=%an%x00%ae%x00%s",
              "--branches",
              "--remotes",
              "--not",
              "HEAD",
              "--");
      for (String line : log.lines().toList()) {
        String[] fields = line.split("\0", -1);
        if (fields.length == 3) {
          Merged merged = reader.apply(fields);
          authors.put(merged.number, merged.author);
        }
      }
    } catch (IOException e) {
      // The history is of use without them, and the entry is then written with no author.
      return Map.of();
    }
    return authors;
  }
}
