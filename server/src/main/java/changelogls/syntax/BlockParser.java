package changelogls.syntax;

import changelogls.syntax.Block.Kind;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Flattens commonmark's block tree into {@link Block}s. */
final class BlockParser {
  /** Markdown nested deeper than this is read as text. */
  private static final int MAX_OPEN_BLOCKS = 100;

  // Inline parsing is most of commonmark's cost, and its result lacks the spans that we need.
  private static final Parser PARSER =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .maxOpenBlockParsers(MAX_OPEN_BLOCKS)
          .inlineParserFactory(context -> (lines, node) -> {})
          .build();

  private static final Span NO_TEXT = new Span(0, 0);

  private final String source;
  private final String parsed;
  private final List<ConflictMarker> markers;
  private int nextMarker;
  private final List<Block> blocks = new ArrayList<>();

  // The block being built: it ends where the next one starts.
  private int start;
  private Kind kind = Kind.FILLER;
  private Span text = NO_TEXT;
  private int level;
  private boolean anchor;
  private @Nullable Span openFence;

  private BlockParser(Text whole, Span part) {
    this.source = whole.slice(part);
    this.markers = ConflictMarker.in(whole, part, source);
    this.parsed = ConflictMarker.blank(markers, source);
  }

  static List<Block> parse(Text whole, int from, int to) {
    BlockParser parser = new BlockParser(whole, new Span(from, to));
    parser.visitChildren(PARSER.parse(parser.parsed), true, false);
    parser.finishBlock(to - from);
    return parser.blocks;
  }

  private void visitChildren(Node parent, boolean topLevel, boolean quoted) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof ListBlock) {
        visitChildren(node, topLevel, quoted);
      } else if (node instanceof ListItem) {
        begin(node, quoted ? Kind.PARAGRAPH : Kind.ITEM, topLevel);
        visitChildren(node, false, quoted);
      } else if (node instanceof BlockQuote) {
        begin(node, Kind.PARAGRAPH, topLevel);
        visitChildren(node, false, true);
      } else {
        visitLeaf(node, topLevel);
      }
    }
  }

  private void visitLeaf(Node node, boolean topLevel) {
    List<SourceSpan> lines = node.getSourceSpans();
    if (lines.isEmpty()) {
      return;
    }
    Span extent = extent(lines, lines.size() - 1);
    if (node instanceof Heading heading) {
      visitHeading(heading, lines, topLevel);
    } else if (node instanceof Paragraph) {
      begin(node, Kind.PARAGRAPH, topLevel);
      text = extent.shift(-start);
    } else if (node instanceof LinkReferenceDefinition) {
      begin(node, Kind.DEFINITION, topLevel);
      // A quote has begun its block as a paragraph, yet a definition in it counts like any other.
      kind = kind == Kind.PARAGRAPH ? Kind.DEFINITION : kind;
      text = extent.shift(-start);
    } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
      begin(node, Kind.CODE, topLevel);
      if (node instanceof FencedCodeBlock code && code.getClosingFenceLength() == null) {
        openFence = extent(lines, 0).shift(-start);
      }
    } else {
      begin(node, node instanceof HtmlBlock ? Kind.HTML : Kind.FILLER, topLevel);
    }
  }

  private void visitHeading(Heading heading, List<SourceSpan> lines, boolean topLevel) {
    boolean underlined = lines.size() > 1;
    Span title = underlined ? extent(lines, lines.size() - 2) : atxTitle(extent(lines, 0));
    // A lone dash under a paragraph is a bullet that someone has begun to type.
    int underline = lines.get(lines.size() - 1).getInputIndex();
    boolean bullet =
        underlined && source.substring(underline, Lines.end(source, underline)).strip().equals("-");
    boolean real = topLevel && !bullet;
    begin(heading, real ? Kind.HEADING : Kind.PARAGRAPH, topLevel);
    text = title.shift(-start);
    level = real ? heading.getLevel() : 0;
    anchor |= topLevel && !underlined;
  }

  private Span atxTitle(Span line) {
    int from = line.start();
    while (from < line.end() && source.charAt(from) == '#') {
      from++;
    }
    int to = line.end();
    while (to > from && source.charAt(to - 1) == '#') {
      to--;
    }
    return trimmed(from, Lines.isSpace(source.charAt(to - 1)) ? to : line.end());
  }

  private Span extent(List<SourceSpan> lines, int lastLine) {
    SourceSpan last = lines.get(lastLine);
    return trimmed(lines.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }

  private Span trimmed(int from, int to) {
    int trimmedStart = Lines.trimmedStart(source, from, to);
    return new Span(trimmedStart, Lines.trimmedEnd(source, trimmedStart, to));
  }

  /** Starts a block at the node's line, unless one already starts there. */
  private void begin(Node node, Kind newKind, boolean topLevel) {
    List<SourceSpan> lines = node.getSourceSpans();
    if (lines.isEmpty()) {
      return;
    }
    int lineStart = lines.get(0).getInputIndex() - lines.get(0).getColumnIndex();
    if (lineStart <= start && kind != Kind.FILLER) {
      return;
    }
    finishBlock(lineStart);
    start = lineStart;
    kind = newKind;
    text = NO_TEXT;
    level = 0;
    openFence = null;
    // The line at which parsing starts is always an anchor.
    anchor = topLevel && (newKind == Kind.ITEM || lineStart == 0 || followsBlankLine(lineStart));
  }

  private boolean followsBlankLine(int lineStart) {
    int end = Lines.trimmedEnd(parsed, 0, lineStart);
    return end == 0 || Lines.next(parsed, end) < lineStart;
  }

  private void finishBlock(int end) {
    int ownEnd = end;
    int parsedEnd = markers.isEmpty() ? start : Lines.trimmedEnd(parsed, start, end);
    if (parsedEnd > start
        && parsedEnd < Lines.trimmedEnd(source, start, end)
        && kind != Kind.CODE) {
      // A conflict marker, which the parser saw as a blank line, is not part of the block above it.
      ownEnd = Lines.start(source, Lines.trimmedStart(source, parsedEnd, end));
    }
    if (ownEnd > start) {
      blocks.add(
          new Block(
              kind,
              source.substring(start, ownEnd),
              text,
              level,
              anchor,
              openFence,
              markersBetween(start, ownEnd)));
    }
    if (end > ownEnd) {
      blocks.add(
          new Block(
              Kind.FILLER,
              source.substring(ownEnd, end),
              NO_TEXT,
              0,
              false,
              null,
              markersBetween(ownEnd, end)));
    }
  }

  /** Leaves out the markers in a code block, which are only examples. */
  private List<ConflictMarker> markersBetween(int from, int to) {
    int first = nextMarker;
    while (nextMarker < markers.size() && markers.get(nextMarker).line().start() < to) {
      nextMarker++;
    }
    return first == nextMarker || kind == Kind.CODE
        ? List.of()
        : markers.subList(first, nextMarker).stream().map(marker -> marker.shift(-from)).toList();
  }
}
