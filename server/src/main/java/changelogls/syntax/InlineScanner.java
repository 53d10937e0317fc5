package changelogls.syntax;

import changelogls.syntax.Link.Form;
import changelogls.syntax.Oddity.Sort;
import changelogls.text.CharSet;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Locates links, code spans and oddities in one linear pass. commonmark gives no span for a link's
 * target and turns a broken link into plain text, and those are what the rules are about.
 */
final class InlineScanner {
  private static final CharSet SPECIAL = new CharSet("\\`<()[]:");
  private static final int MAX_LABEL_LENGTH = 999;

  /** Only a block's first stray bracket is reported, and millions of them filled the memory. */
  private static final int MAX_STRAY_BRACKETS = 1000;

  private final String source;
  private final char[] chars;
  private final Span text;
  private final int end;
  private final List<Link> links = new ArrayList<>();
  private final List<Span> literals = new ArrayList<>();
  private final List<Oddity> oddities = new ArrayList<>(0);
  private int[] openBrackets = new int[4];
  private int openCount;
  private int strayBrackets;

  /** A link cannot hold a link, so this many of the open brackets are only brackets. */
  private int plainCount;

  // Writers often escape one bracket of a pair, which still is the other's partner.
  private int escapedOpeners;
  private int escapedClosers;

  private int parenthesisDepth;
  private int outerParenthesis;

  // Searches that failed would fail again further on; repeating them would be quadratic.
  private @Nullable BitSet unclosedBacktickRuns;
  private boolean unclosedComment;

  InlineScanner(String source, char[] chars, Span text) {
    this.source = source;
    this.chars = chars;
    this.text = text;
    this.end = text.end();
  }

  Inlines scan() {
    for (int at = nextSpecial(text.start()); at < end; at = nextSpecial(at)) {
      at =
          switch (chars[at]) {
            case '\\' -> escape(at);
            case '`' -> codeSpan(at);
            case '<' -> angleBracket(at);
            case '(', ')' -> parenthesis(at);
            case '[' -> openBracket(at);
            case ']' -> closeBracket(at);
            default -> url(at);
          };
    }
    noteUnclosed();
    return links.isEmpty() && literals.isEmpty() && oddities.isEmpty()
        ? Inlines.NONE
        : new Inlines(List.copyOf(links), List.copyOf(literals), List.copyOf(oddities));
  }

  Inlines definition() {
    int close = labelEnd(text.start());
    if (close < 0) {
      return Inlines.NONE;
    }
    Span url = LinkDestination.url(chars, Lines.trimmedStart(source, close + 2, end), end);
    if (url == null) {
      return Inlines.NONE;
    }
    Link link = new Link(Form.DEFINITION, text, new Span(text.start() + 1, close), url);
    return new Inlines(List.of(link), List.of(), List.of());
  }

  private int nextSpecial(int from) {
    return SPECIAL.next(chars, from, end);
  }

  private int note(Sort sort, int from, int to) {
    if (sort != Sort.BRACKET || strayBrackets++ < MAX_STRAY_BRACKETS) {
      oddities.add(new Oddity(sort, new Span(from, to)));
    }
    return to;
  }

  private void noteUnclosed() {
    for (int i = 0; i < openCount - escapedClosers; i++) {
      note(Sort.BRACKET, openBrackets[i], openBrackets[i] + 1);
    }
    if (parenthesisDepth > 0) {
      note(Sort.PARENTHESIS, outerParenthesis, outerParenthesis + 1);
    }
    if (oddities.size() > 1) {
      oddities.sort(Comparator.comparingInt(oddity -> oddity.span().start()));
    }
  }

  private int escape(int at) {
    char escaped = charAt(at + 1);
    if (escaped == '[') {
      escapedOpeners++;
    } else if (escaped == ']' && escapedOpeners > 0) {
      escapedOpeners--;
    } else if (escaped == ']') {
      escapedClosers++;
    }
    return escaped == ')' ? at + 1 : at + 2;
  }

  private int parenthesis(int at) {
    if (chars[at] == ')') {
      parenthesisDepth = Math.max(0, parenthesisDepth - 1);
    } else if (parenthesisDepth++ == 0) {
      outerParenthesis = at;
    }
    return at + 1;
  }

  private int codeSpan(int start) {
    int opened = backticksEnd(start);
    int run = opened - start;
    if (unclosedBacktickRuns != null && unclosedBacktickRuns.get(run)) {
      return note(Sort.BACKTICKS, start, opened);
    }
    for (int at = source.indexOf('`', opened); at >= 0 && at < end; ) {
      int closed = backticksEnd(at);
      if (closed - at == run) {
        literals.add(new Span(start, closed));
        return closed;
      }
      at = source.indexOf('`', closed);
    }
    if (unclosedBacktickRuns == null) {
      unclosedBacktickRuns = new BitSet();
    }
    unclosedBacktickRuns.set(run);
    return note(Sort.BACKTICKS, start, opened);
  }

  private int backticksEnd(int start) {
    int at = start;
    while (at < end && source.charAt(at) == '`') {
      at++;
    }
    return at;
  }

  /** The inside of a tag is scanned too, because an attribute may hold a link's URL. */
  private int angleBracket(int start) {
    if (!unclosedComment && source.startsWith("<!--", start)) {
      return comment(start);
    }
    int tagEnd = HtmlTag.end(chars, start, end);
    if (tagEnd >= 0) {
      note(Sort.TAG, start, tagEnd);
    }
    return start + 1;
  }

  private int comment(int start) {
    int close = source.indexOf("-->", start + 2);
    unclosedComment = close < 0 || close + 3 > end;
    if (unclosedComment) {
      return start + 1;
    }
    literals.add(new Span(start, close + 3));
    return close + 3;
  }

  private int openBracket(int at) {
    if (openCount == openBrackets.length) {
      openBrackets = Arrays.copyOf(openBrackets, openCount * 2);
    }
    openBrackets[openCount++] = at;
    if (at == 0 || Lines.isBreak(chars[at - 1])) {
      noteIfDefinition(at);
    }
    return at + 1;
  }

  /** A table of downloads has thousands of lines that open with a link, and those are skipped. */
  private void noteIfDefinition(int lineStart) {
    int close = labelEnd(lineStart);
    if (close < 0 || charAt(close + 1) != '(') {
      Span line = new Span(lineStart, Math.min(end, Lines.end(source, lineStart)));
      if (DefinitionLine.of(source, line) != null) {
        note(Sort.DEFINITION, line.start(), line.end());
      }
    }
  }

  private int closeBracket(int close) {
    int after = close + 1;
    if (openCount == 0 && escapedOpeners == 0) {
      return note(Sort.BRACKET, close, after);
    }
    if (openCount == 0) {
      escapedOpeners--;
      return after;
    }
    int open = openBrackets[--openCount];
    if (openCount < plainCount) {
      plainCount = openCount;
      return after;
    }
    Span shown = new Span(open + 1, close);
    LinkDestination destination =
        charAt(after) == '(' ? LinkDestination.at(chars, after, end) : null;
    if (destination != null) {
      return add(Form.INLINE, new Span(open, destination.end()), shown, destination.url());
    }
    if (!links.isEmpty() && links.get(links.size() - 1).span().start() > open) {
      return after;
    }
    int labelEnd = charAt(after) == '[' ? labelEnd(after) : -1;
    if (labelEnd >= 0 && charAt(labelEnd + 1) != '(') {
      Span label = labelEnd == after + 1 ? shown : new Span(after + 1, labelEnd);
      return add(Form.LABELLED, new Span(open, labelEnd + 1), shown, label);
    }
    return add(Form.BRACKETED, new Span(open, after), shown, shown);
  }

  private int add(Form form, Span span, Span shown, Span target) {
    while (!links.isEmpty() && links.get(links.size() - 1).span().start() > span.start()) {
      links.remove(links.size() - 1);
    }
    if (form == Form.INLINE && isImage(span.start())) {
      while (!literals.isEmpty() && literals.get(literals.size() - 1).start() > span.start()) {
        literals.remove(literals.size() - 1);
      }
      literals.add(span);
    } else {
      links.add(new Link(form, span, shown, target));
      plainCount = form == Form.INLINE ? openCount : plainCount;
    }
    return span.end();
  }

  private boolean isImage(int open) {
    return charAt(open - 1) == '!' && charAt(open - 2) != '\\';
  }

  /** The {@code ]} of the label that opens at {@code open}, or -1. */
  private int labelEnd(int open) {
    for (int at = open + 1; at < end && at <= open + MAX_LABEL_LENGTH + 1; at++) {
      char c = source.charAt(at);
      if (c == '[' || c == ']') {
        return c == ']' ? at : -1;
      }
      at += c == '\\' ? 1 : 0;
    }
    return -1;
  }

  /** A URL in running text ends as on GitHub: before closing punctuation. */
  private int url(int colon) {
    int start = colon - (charAt(colon - 1) == 's' ? 5 : 4);
    if (charAt(colon + 1) != '/' || start < text.start() || !source.startsWith("http", start)) {
      return colon + 1;
    }
    int stop = colon;
    for (int depth = 0; stop < end; stop++) {
      char c = source.charAt(stop);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth < 0 || c <= ' ' || c > '~' || "<>[]`\"\\".indexOf(c) >= 0) {
        break;
      }
    }
    while (".,;!?*_~'".indexOf(source.charAt(stop - 1)) >= 0) {
      stop--;
    }
    Span url = new Span(start, stop);
    boolean angled = charAt(start - 1) == '<' && charAt(stop) == '>';
    links.add(new Link(Form.URL, angled ? new Span(start - 1, stop + 1) : url, url, url));
    return stop;
  }

  private char charAt(int at) {
    return at >= text.start() && at < end ? chars[at] : '\0';
  }
}
