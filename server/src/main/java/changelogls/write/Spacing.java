package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;

/**
 * Puts blocks of text in and takes them out, with the blank lines that keep their neighbours apart.
 */
final class Spacing {
  static final String BLANK_LINE = "\n\n";

  private Spacing() {}

  /** An edit of the file, in which any line breaks of {@code text} become the file's own. */
  static Edit replace(Changelog changelog, Span span, String text) {
    return new Edit(span, text.replaceAll("\r\n?|\n", changelog.text().lineBreakAt(span.start())));
  }

  static Edit insert(Changelog changelog, int at, String text) {
    return replace(changelog, new Span(at, at), text);
  }

  /**
   * Inserts {@code gap} and {@code text} after a passage, in the coordinates of the file.
   *
   * @param index -1 for the top of the file
   */
  static Edit insertAfter(
      Changelog changelog, Release release, int index, String gap, String text) {
    Passages passages = release.passages();
    int origin = changelog.startOf(release);
    if (isTop(passages, index)) {
      return insert(changelog, origin + passages.start(index + 1), text + BLANK_LINE);
    }
    // Without a blank line, Markdown would read what follows as part of the new text.
    boolean glued = !passages.get(index).hasBlankLineAfter() && !startsAfresh(passages, index + 1);
    return insert(
        changelog, origin + passages.lastLineEnd(index), gap + text + (glued ? "\n" : ""));
  }

  /**
   * Takes out passages, relative to the release. The line break before them goes with them, so a
   * file keeps its way of ending.
   */
  static Edit remove(Release release, int first, int last) {
    Passages passages = release.passages();
    boolean isLast = last + 1 == passages.size();
    boolean opensList =
        !isLast
            && passages.get(last + 1).kind() == Block.Kind.ITEM
            && (first == 0 || release.entryOfPassage(first - 1) == null);
    if (opensList || isTop(passages, first - 1)) {
      return Edit.delete(new Span(passages.start(first), passages.start(last + 1)));
    }
    // The only blank line between the neighbours stays, if the lower one needs it.
    Passage above = passages.get(first - 1);
    boolean keepsBlankLine =
        above.hasBlankLineAfter()
            && !passages.get(last).hasBlankLineAfter()
            && (above.kind() == Block.Kind.HTML ? !isLast : !startsAfresh(passages, last + 1));
    int start =
        keepsBlankLine
            ? passages.start(first - 1) + above.linesEnd()
            : passages.lastLineEnd(first - 1);
    return Edit.delete(new Span(start, passages.lastLineEnd(last)));
  }

  /** Whether nothing but a byte order mark, front matter or blank lines lies up to there. */
  private static boolean isTop(Passages passages, int index) {
    return index < 0
        || (index <= 1
            && passages.get(index).kind() == Block.Kind.FILLER
            && isTop(passages, index - 1));
  }

  /** Whether a passage can follow a line of text directly and still be a block of its own. */
  private static boolean startsAfresh(Passages passages, int index) {
    if (index == passages.size()) {
      return true;
    }
    Block block = passages.get(index).block();
    return block.kind() == Block.Kind.ITEM
        || passages.get(index).isComment()
        || (block.kind() == Block.Kind.HEADING && block.source().startsWith("#"));
  }
}
