package changelogls.syntax;

import changelogls.text.Span;
import java.util.List;

/**
 * What a block's text holds besides prose, each in the order of the text.
 *
 * @param links they do not overlap
 * @param literals code spans, images and HTML comments, in which nothing is a reference
 * @param oddities markup that may be a mistake
 */
public record Inlines(List<Link> links, List<Span> literals, List<Oddity> oddities) {
  static final Inlines NONE = new Inlines(List.of(), List.of(), List.of());

  /** {@code chars} are those of the block's source. */
  public static Inlines of(Block block, char[] chars) {
    if (block.text().length() == 0) {
      return NONE;
    }
    InlineScanner scanner = new InlineScanner(block.source(), chars, block.text());
    return block.kind() == Block.Kind.DEFINITION ? scanner.definition() : scanner.scan();
  }
}
