package changelogls.model.style;

import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.syntax.Block;
import java.util.List;

/**
 * How a file writes its lists of entries.
 *
 * @param bullet an outermost entry's start, up to its text, such as {@code "- "}
 * @param loose whether a blank line stands between two entries
 * @param cites whether entries usually name a pull request
 */
public record ListStyle(String bullet, boolean loose, boolean cites) {
  /** Enough entries to show a habit, and few enough to read them again on every keystroke. */
  private static final int SAMPLE = 40;

  /** One or two numbers in a young file are not a habit yet. */
  private static final int MIN_CITED = 3;

  static ListStyle of(List<Release> releases) {
    Votes<String> bullets = new Votes<>();
    Votes<Boolean> gaps = new Votes<>();
    int cited = 0;
    int all = 0;
    for (int r = 0; r < releases.size() && all < SAMPLE; r++) {
      List<Entry> entries = releases.get(r).entries();
      Entry previous = null;
      for (int e = 0; e < entries.size() && all < SAMPLE; e++) {
        Entry entry = entries.get(e);
        Block head = entry.head().block();
        if (entry.parent() != null || head.text().length() == 0) {
          continue;
        }
        all++;
        cited += !entry.citations().isEmpty() && !entry.citations().get(0).isCommit() ? 1 : 0;
        if (!entry.isNumbered()) {
          bullets.add(head.source().substring(0, head.text().start()), 1);
        }
        if (previous != null && previous.lastIndex() + 1 == entry.firstIndex()) {
          gaps.add(previous.lines().end() < entry.lines().start(), 1);
        }
        previous = entry;
      }
    }
    return new ListStyle(
        bullets.winner("- "), gaps.winner(false), cited >= MIN_CITED && 4 * cited >= 3 * all);
  }
}
