package changelogls;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Heading;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A document as commonmark-java shows it to a reader, without any help from our own model. Tests
 * compare two of these to see what an edit really changed.
 */
public record RenderedText(List<Piece> pieces) {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
  private static final HtmlRenderer RENDERER = HtmlRenderer.builder().build();

  /**
   * A paragraph, heading, code block, HTML block or rule.
   *
   * @param html with each run of spaces made one, except in code; a paragraph has no {@code <p>}
   * @param nesting the lists and quotes around it, such as {@code "- > "}; a bullet's later blocks
   *     end in {@code "+ "}
   * @param parent the first text of the bullet that it is nested in or continues, or else ""
   * @param heading the nearest heading above it, or else ""
   * @param start where it starts in the source
   */
  public record Piece(
      String html, String nesting, String parent, String heading, int start, int end) {
    /** Whether a reader sees the same thing at the same depth. */
    public boolean looksLike(Piece other) {
      return html.equals(other.html) && nesting.equals(other.nesting);
    }
  }

  /** The pieces that only the earlier text has, and those that only the later one has. */
  public record Difference(List<Piece> removed, List<Piece> added) {}

  public static RenderedText of(String markdown) {
    List<Piece> pieces = new ArrayList<>();
    // commonmark-java would take a byte order mark for text. A line break keeps the offsets.
    String source = markdown.startsWith("\uFEFF") ? "\n" + markdown.substring(1) : markdown;
    collect(PARSER.parse(source), "", "", pieces);
    return new RenderedText(pieces);
  }

  /** Compares in order, by {@link Piece#looksLike}, so a piece that moved is in both lists. */
  public Difference changesTo(RenderedText later) {
    Difference difference = new Difference(new ArrayList<>(), new ArrayList<>());
    for (AbstractDelta<Piece> delta :
        DiffUtils.diff(pieces, later.pieces, Piece::looksLike).getDeltas()) {
      difference.removed.addAll(delta.getSource().getLines());
      difference.added.addAll(delta.getTarget().getLines());
    }
    return difference;
  }

  private static void collect(Node container, String nesting, String parent, List<Piece> pieces) {
    int first = pieces.size();
    for (Node node = container.getFirstChild(); node != null; node = node.getNext()) {
      boolean continues = container instanceof ListItem && pieces.size() > first;
      String owner = continues ? pieces.get(first).html : parent;
      if (node instanceof ListBlock) {
        collect(node, nesting + (node instanceof OrderedList ? "1. " : "- "), owner, pieces);
      } else if (node instanceof ListItem || node instanceof BlockQuote) {
        collect(node, node instanceof BlockQuote ? nesting + "> " : nesting, owner, pieces);
      } else if (!(node instanceof LinkReferenceDefinition)) {
        pieces.add(piece(node, continues ? nesting + "+ " : nesting, owner, pieces));
      }
    }
  }

  private static Piece piece(Node node, String nesting, String parent, List<Piece> above) {
    String html = RENDERER.render(node).strip();
    if (node instanceof Paragraph) {
      html = html.replaceAll("^<p>|</p>$", "").replaceAll("\\s+", " ");
    }
    String heading =
        node instanceof Heading ? html : above.isEmpty() ? "" : above.get(above.size() - 1).heading;
    List<SourceSpan> spans = node.getSourceSpans();
    int start = spans.isEmpty() ? 0 : spans.get(0).getInputIndex();
    SourceSpan last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
    int end = last == null ? 0 : last.getInputIndex() + last.getLength();
    return new Piece(html, nesting, parent, heading, start, end);
  }
}
