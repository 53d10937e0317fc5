package changelogls.model;

import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds a block's HTML comments, whether they are the block or stand in its text. */
final class Comments {
  private static final String OPEN = "<!--";
  private static final String CLOSE = "-->";

  private Comments() {}

  static List<Span> in(Block block, Inlines inlines) {
    String source = block.source();
    if (inlines.literals().isEmpty() && block.text().length() > 0) {
      return List.of();
    }
    List<Span> comments = new ArrayList<>(0);
    for (Span literal : inlines.literals()) {
      if (source.startsWith(OPEN, literal.start())) {
        comments.add(literal);
      }
    }
    int open = block.kind() == Block.Kind.HTML ? source.indexOf(OPEN) : -1;
    while (open >= 0) {
      int close = source.indexOf(CLOSE, open + 2);
      if (close < 0) {
        break;
      }
      comments.add(new Span(open, close + CLOSE.length()));
      open = source.indexOf(OPEN, close);
    }
    return List.copyOf(comments);
  }
}
