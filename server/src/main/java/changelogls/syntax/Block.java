package changelogls.syntax;

import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One leaf of the Markdown block tree with the blank lines after it. A file's blocks cover its text
 * without gaps, and each span is relative to its own block, so a block stays valid when text before
 * it changes.
 *
 * @param source whole lines
 * @param text the inline content; empty where there is none, as in code
 * @param level a heading's level, otherwise 0
 * @param anchor whether the parser can start here, ignoring the text above, and give the same
 *     blocks
 * @param openFence the fence that opens its code, if no fence closes it
 */
public record Block(
    Kind kind,
    String source,
    Span text,
    int level,
    boolean anchor,
    @Nullable Span openFence,
    List<ConflictMarker> conflictMarkers) {
  /** What a block is. Headings and bullets count only outside quotes, headings outside lists. */
  public enum Kind {
    HEADING,
    /** A list marker with the paragraph that starts on its line. */
    ITEM,
    PARAGRAPH,
    CODE,
    HTML,
    DEFINITION,
    /**
     * A thematic break, a conflict marker, a byte order mark, front matter or leading blank lines.
     */
    FILLER
  }

  /** A block whose whole source is inline content. */
  public static Block paragraph(String source) {
    return new Block(
        Kind.PARAGRAPH, source, new Span(0, source.length()), 0, false, null, List.of());
  }

  public static Block filler(String source) {
    return new Block(Kind.FILLER, source, new Span(0, 0), 0, false, null, List.of());
  }

  /** The offset of the first character that is not white space, such as an item's marker. */
  public int contentStart() {
    return Lines.trimmedStart(source, 0, source.length());
  }

  /** The offset after the last character that is not white space. */
  public int contentEnd() {
    return Lines.trimmedEnd(source, 0, source.length());
  }

  /** Whether it is a bullet or a paragraph, which is where people write about changes. */
  public boolean isProse() {
    return kind == Kind.ITEM || kind == Kind.PARAGRAPH;
  }

  /** The column at which the block appears to start, with tab stops of four. */
  public int indent() {
    return Lines.width(source, contentStart());
  }

  boolean sameAs(Block other) {
    return kind == other.kind
        && anchor == other.anchor
        && level == other.level
        && text.start() == other.text.start()
        && text.end() == other.text.end()
        && Objects.equals(openFence, other.openFence)
        && source.equals(other.source);
  }
}
