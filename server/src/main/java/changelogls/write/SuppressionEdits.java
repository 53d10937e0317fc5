package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.SuppressionComment;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a suppression comment so that it splits no list or quote. */
public final class SuppressionEdits {
  private static final Pattern BULLET = Pattern.compile("(?:[-*+]|\\d{1,9}[.)])[ \\t]{1,4}");

  private SuppressionEdits() {}

  /** Turns a rule off for the entry, heading or paragraph at an offset of the file. */
  public static Edit disableAt(Changelog changelog, int offset, String rule) {
    int at = changelog.blockStartAt(offset);
    Entry entry = changelog.entryAt(at);
    at = entry == null ? at : changelog.start(changelog.indexAt(at)) + entry.lines().start();
    return Spacing.insert(
        changelog, at, marginAbove(changelog, at) + SuppressionComment.disablingNext(rule) + "\n");
  }

  /**
   * What the comment's line starts with. Inside a quote that is the quote's marks, and between two
   * bullets it is the indentation of the upper one's text. Anything less would split them.
   */
  private static String marginAbove(Changelog changelog, int at) {
    Passage passage = changelog.passageAt(at);
    Release release = changelog.releaseAt(at);
    Passages passages = release.passages();
    int index = passages.indexAt(at - changelog.startOf(release));
    String margin = marginOf(passage);
    if (margin.contains(">") && (index == 0 || !continuesQuote(passages.get(index - 1)))) {
      return " ".repeat(passage.indent());
    }
    if (!isBullet(passage) || index == 0) {
      return margin;
    }
    int first = index - 1;
    while (first > 0
        && (passages.get(first).isComment()
            || marginOf(passages.get(first)).length() > margin.length())) {
      first--;
    }
    // A bullet that starts left of the text above it is not nested in that text, however ragged.
    String inside = "";
    for (Passage above : passages.list().subList(first, index)) {
      String own = marginOf(above);
      Matcher bullet = BULLET.matcher(above.source()).region(own.length(), above.length());
      if (above.kind() != Block.Kind.CODE
          && bullet.lookingAt()
          && (inside.isEmpty() || own.length() < inside.length())) {
        inside = own + bullet.group().replaceAll("\\S", " ");
      }
    }
    return inside.length() > margin.length() ? inside : margin;
  }

  private static boolean isBullet(Passage passage) {
    return BULLET
        .matcher(passage.source())
        .region(marginOf(passage).length(), passage.length())
        .lookingAt();
  }

  /** The indentation and quote marks at the start of a passage. */
  private static String marginOf(Passage passage) {
    int end = 0;
    while (end < passage.length() && " \t>".indexOf(passage.source().charAt(end)) >= 0) {
      end++;
    }
    return passage.source().substring(0, end);
  }

  private static boolean continuesQuote(Passage above) {
    return marginOf(above).contains(">") && !above.hasBlankLineAfter();
  }
}
