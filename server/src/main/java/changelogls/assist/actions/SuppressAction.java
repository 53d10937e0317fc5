package changelogls.assist.actions;

import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.MapReport;
import changelogls.lint.Report;
import changelogls.maps.MapFile;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.SuppressionComment;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Lines;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a rule off for one entry or heading, with a comment above it. */
public final class SuppressAction {
  private static final Pattern BULLET = Pattern.compile("(?:[-*+]|\\d{1,9}[.)])[ \\t]{1,4}");

  private SuppressAction() {}

  /** Null if there is no place for the comment. */
  public static @Nullable Action of(CheckedFile file, Finding finding) {
    return file instanceof MapReport map
        ? of(map.file(), finding)
        : of(((Report) file).changelog(), finding);
  }

  public static Action of(Changelog changelog, Finding finding) {
    int at = changelog.blockStartAt(finding.span().start());
    Release release = changelog.releaseAt(at);
    int origin = changelog.startOf(release);
    Entry entry = release.entryAt(at - origin);
    at = entry == null ? at : origin + entry.lines().start();
    String lineBreak = changelog.text().lineBreakAt(at);
    String comment =
        marginAbove(changelog, at) + SuppressionComment.disablingNext(finding.rule()) + lineBreak;
    return new Action(
        Action.Purpose.QUICK_FIX,
        "Ignore " + finding.rule() + " here",
        List.of(Edit.insert(at, comment)));
  }

  /** In a map, the comment goes above the key. Null if the file has no keys to go by. */
  private static @Nullable Action of(MapFile file, Finding finding) {
    int key = file.startOfKeyAt(finding.span().start());
    String source = file.source();
    String margin = key < 0 ? "" : source.substring(Lines.start(source, key), key);
    if (key < 0 || !margin.isBlank()) {
      return null;
    }
    String comment = SuppressionComment.disablingNextInYaml(finding.rule());
    return new Action(
        Action.Purpose.QUICK_FIX,
        "Ignore " + finding.rule() + " here",
        List.of(Edit.insert(key, comment + Lines.breakOf(source) + margin)));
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
