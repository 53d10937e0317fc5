package changelogls.model.release;

import changelogls.model.reference.Ids;
import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.text.Lines;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Text that was meant as a heading, and that Markdown does not read as one. Spans are relative to
 * its passage.
 *
 * @param marks its hash signs
 * @param title the rest of its line
 * @param release what the title says of a release, if it surely names one
 */
public record LostHeading(Cause cause, Span marks, Span title, @Nullable ReleaseHeading release) {
  /** Why it is no heading. */
  public enum Cause {
    /** No ordinary space follows the hash signs. */
    NO_SPACE,
    /** A backslash stands before it, as formatters write it after a wrapped line. */
    ESCAPED,
    /** It continues the line above. */
    GLUED,
    /** Its indentation makes it part of the entry above. */
    INDENTED
  }

  private static final int MAX_LEVEL = 6;

  /** "Major Features and Improvements" is the name of a section. A longer line may be anything. */
  private static final int MAX_NAME_LENGTH = 40;

  /**
   * Returns the block's first lost heading, or null.
   *
   * @param chars the block's source
   */
  public static @Nullable LostHeading in(Block block, char[] chars, Inlines inlines) {
    String source = block.source();
    int end = block.text().end();
    int at = source.indexOf('#', block.kind() == Block.Kind.HEADING ? block.text().start() : 0);
    // The limit keeps the time linear in a line that is full of hash signs.
    for (int tries = 0; at >= 0 && at < end && tries < MAX_LEVEL; ) {
      int after = at + 1;
      while (after < end && chars[after] == '#') {
        after++;
      }
      // Nearly every hash sign is that of a reference in the middle of a line.
      if (after < end
          && (at == 0 || chars[at - 1] <= '\r' || chars[after] == ' ' || after > at + 1)) {
        LostHeading found = read(block, new Span(at, after), inlines);
        if (found != null) {
          return found;
        }
        tries++;
      }
      at = source.indexOf('#', after);
    }
    return null;
  }

  private static @Nullable LostHeading read(Block block, Span marks, Inlines inlines) {
    String source = block.source();
    boolean text = block.isProse();
    if (!(text || block.kind() == Block.Kind.HEADING)
        || marks.length() > MAX_LEVEL
        || isLiteral(marks, inlines)) {
      return null;
    }
    int lineStart = Lines.start(source, marks.start());
    int end = Lines.trimmedEnd(source, marks.end(), Lines.end(source, marks.end()));
    int start = marks.end();
    while (start < end && Character.isSpaceChar(source.charAt(start))) {
      start++;
    }
    if (start == end) {
      return null;
    }
    Span title = new Span(start, end);
    ReleaseHeading release = ReleaseHeading.parse(title.of(source), start, inlines);
    if (release != null && release.likelihood() != ReleaseHeading.Likelihood.SURE) {
      release = null;
    }
    boolean spaced = Lines.isSpace(source.charAt(marks.end()));
    boolean several = marks.length() > 1;
    boolean name = title.length() <= MAX_NAME_LENGTH && Character.isUpperCase(source.charAt(start));
    if (marks.start() == lineStart) {
      // One hash sign also starts a reference or a hashtag, as in "#12 came with 1.2.0".
      boolean meant =
          (release != null && release.name().start() <= start + 1)
              || (!Ids.isDigit(source.charAt(start)) && several && (name || release != null))
              || (name && (start > marks.end() || title.of(source).equalsIgnoreCase("changelog")));
      return !spaced && meant ? new LostHeading(Cause.NO_SPACE, marks, title, release) : null;
    }
    if (marks.start() == lineStart + 1 && source.charAt(lineStart) == '\\') {
      return spaced && several && (name || release != null)
          ? new LostHeading(Cause.ESCAPED, marks, title, release)
          : null;
    }
    boolean dated = release != null && release.date() != null;
    if (Lines.trimmedStart(source, lineStart, marks.start()) == marks.start()) {
      return text && spaced && dated
          ? new LostHeading(Cause.INDENTED, marks, title, release)
          : null;
    }
    // A sentence may speak of a heading, but not without a space or a quotation mark before it.
    char before = source.charAt(marks.start() - 1);
    boolean joined = ".)]`".indexOf(before) >= 0 || (several && Character.isLetterOrDigit(before));
    boolean meant =
        joined ? release != null || (several && name) : several && dated && before == ' ';
    return spaced && meant && marks.start() > block.text().start()
        ? new LostHeading(Cause.GLUED, marks, title, release)
        : null;
  }

  private static boolean isLiteral(Span marks, Inlines inlines) {
    for (Span literal : inlines.literals()) {
      if (literal.contains(marks)) {
        return true;
      }
    }
    return false;
  }
}
