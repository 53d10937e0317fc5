package changelogls.syntax;

import changelogls.text.Lines;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The parenthesised part of an inline link.
 *
 * @param end the offset after the closing parenthesis
 */
record LinkDestination(Span url, int end) {
  /** Without this limit, a line of opening parentheses would take quadratic time. */
  private static final int MAX_NESTED_PARENTHESES = 32;

  static @Nullable LinkDestination at(char[] source, int open, int limit) {
    int start = Lines.trimmedStart(source, open + 1, limit);
    Span url = url(source, start, limit);
    if (url == null) {
      return null;
    }
    int urlEnd = url.start() > start ? url.end() + 1 : url.end();
    int close = Lines.trimmedStart(source, urlEnd, limit);
    if (close > urlEnd && close < limit && source[close] != ')') {
      close = Lines.trimmedStart(source, titleEnd(source, close, limit), limit);
    }
    return close < limit && source[close] == ')' ? new LinkDestination(url, close + 1) : null;
  }

  /** The URL at {@code start}, without its angle brackets if it has them. */
  static @Nullable Span url(char[] source, int start, int limit) {
    if (start < limit && source[start] == '<') {
      int close = closing(source, start, limit, '>');
      return close < limit ? new Span(start + 1, close) : null;
    }
    int depth = 0;
    int at = start;
    for (; at < limit; at++) {
      char c = source[at];
      if (c > ')') {
        at += c == '\\' && at + 1 < limit && source[at + 1] > ' ' ? 1 : 0;
      } else if (c <= ' ' || (c == ')' && --depth < 0)) {
        break;
      } else if (c == '(' && ++depth > MAX_NESTED_PARENTHESES) {
        return null;
      }
    }
    return depth > 0 ? null : new Span(start, at);
  }

  private static int titleEnd(char[] source, int open, int limit) {
    char quote = source[open];
    if (quote != '"' && quote != '\'' && quote != '(') {
      return limit;
    }
    return Math.min(limit, closing(source, open, limit, quote == '(' ? ')' : quote) + 1);
  }

  /** The offset of {@code closer}, or {@code limit} if the opener comes again first. */
  private static int closing(char[] source, int open, int limit, char closer) {
    for (int at = open + 1; at < limit; at++) {
      char c = source[at];
      if (c == closer) {
        return at;
      }
      if (c == source[open] || (closer == '>' && Lines.isBreak(c))) {
        break;
      }
      at += c == '\\' ? 1 : 0;
    }
    return limit;
  }
}
