package changelogls.assist;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * An offset in a file, with the passage around it.
 *
 * @param origin where that passage starts
 */
public record Cursor(int offset, Passage passage, int origin) {
  public static Cursor at(Changelog changelog, int offset) {
    return new Cursor(offset, changelog.passageAt(offset), changelog.blockStartAt(offset));
  }

  /** The offset within the passage. */
  public int local() {
    return offset - origin;
  }

  public String source() {
    return passage.source();
  }

  /** The link that the cursor is in, or at the end of. */
  public @Nullable Link link() {
    Link link = passage.linkAt(local());
    return link != null ? link : passage.linkAt(local() - 1);
  }

  /** The mention that the cursor is in, or at the end of. */
  public @Nullable Mention mention() {
    return passage.mentionAt(local());
  }

  /** A span of the passage as one of the file. */
  public Span inFile(int start, int end) {
    return new Span(origin + start, origin + end);
  }

  /** Whether it is in code, a comment or front matter, where nothing is a reference. */
  public boolean isInLiteral() {
    Block.Kind kind = passage.kind();
    int local = local();
    return kind == Block.Kind.CODE
        || kind == Block.Kind.HTML
        || kind == Block.Kind.FILLER
        || passage.literals().stream().anyMatch(span -> span.start() < local && local < span.end());
  }
}
