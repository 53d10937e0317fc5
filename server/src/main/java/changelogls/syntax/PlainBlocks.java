package changelogls.syntax;

import changelogls.syntax.Block.Kind;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut past commonmark for the blocks that have only one reading, which are most of a
 * changelog: headings, and bullets and paragraphs that start with a word. The text between them
 * goes to the {@link BlockParser}, and a test holds the result to that parser's own.
 */
final class PlainBlocks {
  private static final int MAX_HEADING_LEVEL = 6;

  /** Deeper lists are left to the parser, which limits nesting. */
  private static final int MAX_INDENT = 12;

  private final String source;

  /** The source and two NUL characters, so that looking ahead needs no check of the length. */
  private final char[] chars;

  private final List<Block> blocks = new ArrayList<>();
  private boolean endsWithBlankLine;

  private PlainBlocks(String source) {
    this.source = source;
    this.chars = new char[source.length() + 2];
    source.getChars(0, source.length(), chars, 0);
  }

  static List<Block> parse(String source) {
    PlainBlocks reader = new PlainBlocks(source);
    for (int anchor = 0; anchor < source.length(); ) {
      int next = reader.readPlain(anchor);
      anchor = next > anchor ? next : reader.readWithParser(anchor);
    }
    return reader.blocks;
  }

  /**
   * Reads one block with its nested bullets, if they are plain and so is the start of the next
   * block. Returns where it stopped.
   */
  private int readPlain(int start) {
    Kind kind = kindAt(start);
    if (kind == null) {
      return start;
    }
    int count = blocks.size();
    int end = readBlock(kind, start, 0);
    // Only with steps of two spaces is it sure that an indented line is not code.
    for (int above = 0; kind == Kind.ITEM; ) {
      int indent = afterSpaces(end) - end;
      if (indent == 0
          || indent % 2 != 0
          || indent > above + 2
          || indent > MAX_INDENT
          || !isBulletAt(end + indent)) {
        break;
      }
      end = readBlock(kind, end, indent);
      above = indent;
    }
    Kind next = kindAt(end);
    if (end == source.length() || (next != null && (next != Kind.PARAGRAPH || endsWithBlankLine))) {
      return end;
    }
    blocks.subList(count, blocks.size()).clear();
    return start;
  }

  /** Returns the block's end. */
  private int readBlock(Kind kind, int start, int indent) {
    int textEnd = nextLine(start);
    while (kind != Kind.HEADING && continuesParagraph(textEnd)) {
      textEnd = nextLine(textEnd);
    }
    int end = afterBlankLines(textEnd);
    endsWithBlankLine = end > textEnd;
    String own = source.substring(start, end);
    Span line =
        new Span(kind == Kind.ITEM ? indent + 2 : 0, Lines.trimmedEnd(own, 0, textEnd - start));
    Span text = kind == Kind.HEADING ? BlockParser.atxTitle(own, line) : line;
    blocks.add(new Block(kind, own, text, headingLevelAt(start), indent == 0, null, List.of()));
    return end;
  }

  /**
   * Parses through the first line of the next plain heading or bullet, and returns its start. If
   * that line turns out to lie in another block, such as fenced code, it parses more.
   */
  private int readWithParser(int start) {
    for (int stop = headingOrBulletAfter(start);
        stop < source.length();
        stop = headingOrBulletAfter(Math.min(source.length(), stop + 3 * (stop - start)))) {
      int end = nextLine(stop);
      List<Block> parsed = BlockParser.parse(source.substring(start, end));
      Block last = parsed.get(parsed.size() - 1);
      if (last.anchor() && last.source().length() == end - stop) {
        blocks.addAll(parsed.subList(0, parsed.size() - 1));
        return stop;
      }
    }
    blocks.addAll(BlockParser.parse(source.substring(start)));
    return source.length();
  }

  private int headingOrBulletAfter(int offset) {
    int line = nextLine(offset);
    while (line < source.length() && !isBulletAt(line) && headingLevelAt(line) == 0) {
      line = nextLine(line);
    }
    return line;
  }

  private @Nullable Kind kindAt(int line) {
    if (isBulletAt(line)) {
      return Kind.ITEM;
    }
    if (isWordAt(line)) {
      return Kind.PARAGRAPH;
    }
    return headingLevelAt(line) > 0 ? Kind.HEADING : null;
  }

  private boolean isBulletAt(int line) {
    return (chars[line] == '-' || chars[line] == '*')
        && chars[line + 1] == ' '
        && (isWordAt(line + 2) || isLinkAt(line + 2));
  }

  /** Unlike other text in square brackets, a link with a URL cannot start a definition. */
  private boolean isLinkAt(int start) {
    if (chars[start] != '[') {
      return false;
    }
    int at = start + 1;
    while (chars[at] >= ' ' && chars[at] != ']' && chars[at] != '\\') {
      at++;
    }
    return chars[at] == ']' && chars[at + 1] == '(';
  }

  /** 0 if it is no heading, or may be a conflict marker that a formatter made into one. */
  private int headingLevelAt(int line) {
    int at = line;
    while (chars[at] == '#') {
      at++;
    }
    return at - line <= MAX_HEADING_LEVEL && chars[at] == ' ' && chars[at + 1] != '<'
        ? at - line
        : 0;
  }

  /** A word, a link, a parenthesis and the rule under a table's header start no other block. */
  private boolean continuesParagraph(int line) {
    int at = afterIndent(line);
    if (chars[at] == '-' && chars[at + 1] == '-') {
      return source.substring(at, nextLine(at)).contains("|");
    }
    return isWordAt(at) || chars[at] == '[' || chars[at] == '(';
  }

  /** A letter, or a single backtick, which opens code in a line and not a fence. */
  private boolean isWordAt(int at) {
    int lowerCase = chars[at] | 0x20;
    return (lowerCase >= 'a' && lowerCase <= 'z') || (chars[at] == '`' && chars[at + 1] != '`');
  }

  private int afterSpaces(int line) {
    int at = line;
    while (chars[at] == ' ') {
      at++;
    }
    return at;
  }

  private int afterIndent(int line) {
    int at = line;
    while (chars[at] == ' ' || chars[at] == '\t') {
      at++;
    }
    return at;
  }

  private int afterBlankLines(int from) {
    int line = from;
    while (Lines.isBreak(chars[afterIndent(line)])) {
      line = nextLine(line);
    }
    return line;
  }

  private int nextLine(int offset) {
    char[] all = chars;
    int length = source.length();
    for (int at = offset; at < length; at++) {
      if (all[at] <= '\r' && (all[at] == '\n' || (all[at] == '\r' && all[at + 1] != '\n'))) {
        return at + 1;
      }
    }
    return length;
  }
}
