package changelogls.prose;

import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.syntax.Link;
import changelogls.syntax.Reparser;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The text of one note as its author would type it anywhere: Markdown, with {@code \n} between
 * lines, and without the bullet, indentation, credit or quoting of the file that holds it. All
 * offsets are into {@link #text}; a {@link ProseSource} turns them into the file's.
 */
public final class Prose {
  private final String text;
  private final boolean cutShort;
  private final boolean credited;
  private final boolean oneParagraph;

  /** The characters of code, comments, images and links, in which no word is checked. */
  private final BitSet verbatim = new BitSet();

  /**
   * A word that stands alone in a sentence.
   *
   * @param opensSentence whether its place may be the reason for a capital
   */
  public record Word(String text, Span span, boolean opensSentence) {}

  /** See {@link #isCutShort} and {@link #isCredited}. */
  public Prose(String text, boolean cutShort, boolean credited) {
    this.credited = credited;
    this.text = text;
    this.cutShort = cutShort;
    // Most notes have one line, which needs no block parser.
    List<Block> blocks =
        text.indexOf('\n') < 0 ? List.of(Block.paragraph(text)) : Reparser.parse(Text.of(text));
    this.oneParagraph = blocks.size() == 1 && blocks.get(0).kind() == Block.Kind.PARAGRAPH;
    int origin = 0;
    for (Block block : blocks) {
      markVerbatim(block, origin);
      origin += block.source().length();
    }
  }

  public String text() {
    return text;
  }

  /** Whether the last sentence goes on outside this text, as in "Fixed a leak by @ada in #5". */
  public boolean isCutShort() {
    return cutShort;
  }

  /** Whether it belongs to a pull request or a commit, and so should describe a change. */
  public boolean isCredited() {
    return credited;
  }

  /** False for a note that has further paragraphs, a list or a code block. */
  public boolean isOneParagraph() {
    return oneParagraph;
  }

  /** Whether the character at this offset is part of code, a comment, an image or a link. */
  public boolean isVerbatim(int offset) {
    return verbatim.get(offset);
  }

  /** The words outside code and links that are no part of a path, flag, handle or compound. */
  public List<Word> words() {
    List<Word> words = new ArrayList<>();
    for (Tokenizer word = new Tokenizer(text.toCharArray(), 0, text.length()); word.next(); ) {
      int start = word.start - (text.startsWith("(", word.start - 1) ? 1 : 0);
      int end = word.end;
      while (end < text.length() && ".,;!?)".indexOf(text.charAt(end)) >= 0) {
        end++;
      }
      if (!verbatim.get(word.start) && isGap(start - 1) && isGap(end)) {
        Span span = new Span(word.start, word.end);
        words.add(new Word(span.of(text), span, opensSentence(start)));
      }
    }
    return words;
  }

  private boolean isGap(int at) {
    return at < 0 || at >= text.length() || Lines.isSpace(text.charAt(at));
  }

  /** A sentence also starts after a blank line, and after the marker of a nested list. */
  private boolean opensSentence(int start) {
    int before = Lines.trimmedEnd(text, 0, start);
    return before == 0
        || ".:!?-*+".indexOf(text.charAt(before - 1)) >= 0
        || text.startsWith("\n\n", before);
  }

  private void markVerbatim(Block block, int origin) {
    verbatim.set(origin, origin + block.text().start());
    verbatim.set(origin + block.text().end(), origin + block.source().length());
    Inlines inlines = Inlines.of(block, block.source().toCharArray());
    for (Span literal : inlines.literals()) {
      verbatim.set(origin + literal.start(), origin + literal.end());
    }
    for (Link link : inlines.links()) {
      verbatim.set(origin + link.span().start(), origin + link.span().end());
    }
  }
}
