package changelogls.syntax;

import changelogls.text.Lines;

/** Finds the end of an HTML tag, as CommonMark defines one. */
final class HtmlTag {
  private HtmlTag() {}

  /**
   * The offset after the tag that opens at {@code open}, or -1. It gives up at the next {@code <},
   * which keeps a line of them linear.
   */
  static int end(char[] chars, int open, int limit) {
    int at = open + 1 < limit && chars[open + 1] == '/' ? open + 2 : open + 1;
    if (at == limit || !isLetter(chars[at])) {
      return -1;
    }
    at = wordEnd(chars, at, limit, "-");
    while (at < limit) {
      int next = Lines.trimmedStart(chars, at, limit);
      int close = next < limit && chars[next] == '/' ? next + 1 : next;
      if (close < limit && chars[close] == '>') {
        return close + 1;
      }
      if (next == at || next == limit || !(isLetter(chars[next]) || chars[next] == '_')) {
        return -1;
      }
      at = wordEnd(chars, next, limit, "-_.:");
      at = at < limit && chars[at] == '=' ? valueEnd(chars, at + 1, limit) : at;
    }
    return -1;
  }

  private static int valueEnd(char[] chars, int start, int limit) {
    char quote = start < limit && (chars[start] == '"' || chars[start] == '\'') ? chars[start] : 0;
    for (int at = quote == 0 ? start : start + 1; at < limit && chars[at] != '<'; at++) {
      if (quote == 0 ? chars[at] == '>' || Lines.isSpace(chars[at]) : chars[at] == quote) {
        return quote == 0 ? at : at + 1;
      }
    }
    return limit;
  }

  private static int wordEnd(char[] chars, int start, int limit, String signs) {
    int at = start;
    while (at < limit
        && (isLetter(chars[at])
            || (chars[at] >= '0' && chars[at] <= '9')
            || signs.indexOf(chars[at]) >= 0)) {
      at++;
    }
    return at;
  }

  private static boolean isLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }
}
