package changelogls.model;

import changelogls.model.release.ReleaseHeading;
import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.syntax.Link;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A Markdown heading, or a bold line that serves as one.
 *
 * @param span the title's source, without the marks that make it a heading
 * @param title as it reads, without link syntax
 * @param key the title's words in lower case, to compare by
 * @param release what it says of a release, if it reads like a release's heading
 */
public record Heading(
    int level, Span span, String title, String key, @Nullable ReleaseHeading release) {
  /** The level of a bold line: below every real heading. */
  public static final int BOLD_LINE = 7;

  static @Nullable Heading of(Block block, Inlines inlines) {
    boolean real = block.kind() == Block.Kind.HEADING;
    Span span = real ? block.text() : boldLine(block);
    if (span == null) {
      return null;
    }
    String visible = withoutLinkSyntax(block.source(), span, inlines);
    String title = visible.replace("\0", "").replace('\r', ' ').replace('\n', ' ').strip();
    ReleaseHeading release = real ? ReleaseHeading.parse(visible, span.start(), inlines) : null;
    return new Heading(real ? block.level() : BOLD_LINE, span, title, keyOf(title), release);
  }

  /** Case, emoji, emphasis and spacing do not make another section; "C++" is not "C", though. */
  public static String keyOf(String title) {
    String words = wordsOf(title);
    return words.isEmpty() ? title : words;
  }

  /** Like {@link #keyOf}, but empty for a text that has no words. */
  public static String wordsOf(String text) {
    return wordsOf(text, "+#");
  }

  /** The runs of letters, digits and {@code signs}, in lower case and with a space between them. */
  static String wordsOf(String text, String signs) {
    StringBuilder words = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean inWord = Character.isLetterOrDigit(c) || signs.indexOf(c) >= 0;
      if (inWord) {
        words.append(gap && !words.isEmpty() ? " " : "").append(c);
      }
      gap = !inWord;
    }
    return words.toString().toLowerCase(Locale.ROOT);
  }

  private static @Nullable Span boldLine(Block block) {
    String source = block.source();
    Span text = block.text();
    if (block.kind() != Block.Kind.PARAGRAPH
        || text.start() > 0
        || "*_".indexOf(source.charAt(0)) < 0) {
      return null;
    }
    int end = text.end() - (source.startsWith(":", text.end() - 1) ? 1 : 0);
    Span title = Emphasis.inside(source, new Span(0, end));
    // Italics are also used for remarks, so they need a colon to count.
    boolean label =
        title.start() > 1
            || (title.start() == 1 && source.lastIndexOf(':', text.end()) >= title.end() - 1);
    boolean whole = source.indexOf(source.charAt(0), title.start()) >= title.end();
    return label && whole && Lines.end(source, 0) >= text.end() ? title : null;
  }

  /** The span's text with NUL for each character of link syntax, so that offsets still hold. */
  private static String withoutLinkSyntax(String source, Span span, Inlines inlines) {
    char[] chars = span.of(source).toCharArray();
    for (Link link : inlines.links()) {
      blank(chars, span, link.span().start(), link.text().start());
      blank(chars, span, link.text().end(), link.span().end());
    }
    for (Span literal : inlines.literals()) {
      if (source.charAt(literal.start()) != '`') {
        blank(chars, span, literal.start(), literal.end());
      }
    }
    return new String(chars);
  }

  private static void blank(char[] chars, Span span, int from, int to) {
    for (int at = Math.max(from, span.start()); at < Math.min(to, span.end()); at++) {
      chars[at - span.start()] = '\0';
    }
  }
}
