package changelogls.syntax;

import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Parses a whole text, or only the blocks that an edit can have changed. */
public final class Reparser {
  private static final int WINDOW_LENGTH = 16_384;

  private Reparser() {}

  public static List<Block> parse(Text text) {
    int prefix = Prefix.length(text);
    List<Block> blocks = new ArrayList<>();
    if (prefix > 0) {
      blocks.add(prefixBlock(text, prefix));
    }
    blocks.addAll(parseFrom(text, prefix));
    return blocks;
  }

  /**
   * Parses only the text around an edit. It starts at the last {@linkplain Block#anchor anchor}
   * before the edit, and goes through the first line of an anchor after it. If that line is still
   * an anchor, the blocks below it are unchanged. If it is not, more text is parsed.
   */
  public static Splice reparse(ParsedText old, Edit edit, Text edited) {
    int oldLength = old.text().length();
    int prefix = Prefix.length(old.text());
    int newPrefix = Prefix.length(edited);
    boolean inPrefix = edit.span().start() < prefix;
    if (newPrefix != prefix + (inPrefix ? edit.growth() : 0)
        || (inPrefix && edit.span().end() >= prefix)) {
      return new Splice(0, blocksBetween(old, 0, oldLength), parse(edited)).trimmed();
    }
    if (inPrefix) {
      return new Splice(0, List.of(old.blockAt(0)), List.of(prefixBlock(edited, newPrefix)));
    }

    int start = anchorBefore(old, edit.span().start(), prefix);
    int end = anchorFrom(old, Math.max(edit.span().end(), start + 1));
    while (end < oldLength) {
      int newEnd = end + edit.growth();
      int firstLine = Lines.next(old.blockAt(end).source(), 0);
      List<Block> blocks = BlockParser.parse(edited, start, newEnd + firstLine);
      Block last = blocks.get(blocks.size() - 1);
      if (last.anchor() && last.source().length() == firstLine && newEnd > start) {
        return new Splice(
                start, blocksBetween(old, start, end), blocks.subList(0, blocks.size() - 1))
            .trimmed();
      }
      end = anchorFrom(old, end + 3 * (Math.max(end, newEnd) - start));
    }
    List<Block> rest = parseFrom(edited, start);
    return new Splice(start, blocksBetween(old, start, oldLength), rest).trimmed();
  }

  /**
   * Parses to the end of the text in parts, each starting at the last anchor of the part before.
   * commonmark's tree then never covers a whole file, which saves both time and memory.
   */
  private static List<Block> parseFrom(Text text, int anchor) {
    List<Block> blocks = new ArrayList<>();
    int start = anchor;
    int length = WINDOW_LENGTH;
    while (start + length < text.length()) {
      int end = text.offset(text.position(start + length).line() + 1, 0);
      List<Block> window = BlockParser.parse(text, start, end);
      int settled = window.size() - 1;
      while (settled > 0 && !window.get(settled).anchor()) {
        settled--;
      }
      length = settled > 0 ? WINDOW_LENGTH : 4 * (end - start);
      for (Block block : window.subList(0, settled)) {
        blocks.add(block);
        start += block.source().length();
      }
    }
    blocks.addAll(BlockParser.parse(text, start, text.length()));
    return blocks;
  }

  private static Block prefixBlock(Text text, int length) {
    return Block.filler(text.slice(0, length));
  }

  /**
   * The last anchor whose whole first line lies before {@code offset}, or else the body's start.
   */
  private static int anchorBefore(ParsedText old, int offset, int bodyStart) {
    for (int at = old.text().lineAt(offset).start(); at > bodyStart; ) {
      Block block = old.blockAt(at - 1);
      at = old.blockStartAt(at - 1);
      if (block.anchor()) {
        return at;
      }
    }
    return bodyStart;
  }

  /** The first anchor that starts at or after {@code offset}, or else the end of the text. */
  private static int anchorFrom(ParsedText old, int offset) {
    int length = old.text().length();
    int at = offset < length ? old.blockStartAt(offset) : length;
    while (at < length && (at < offset || !old.blockAt(at).anchor())) {
      at += old.blockAt(at).source().length();
    }
    return at;
  }

  private static List<Block> blocksBetween(ParsedText old, int start, int end) {
    List<Block> blocks = new ArrayList<>();
    for (int at = start; at < end; ) {
      Block block = old.blockAt(at);
      blocks.add(block);
      at += block.source().length();
    }
    return blocks;
  }
}
