package changelogls.text;

/** Line boundaries in a string, where {@code \n}, {@code \r\n} and {@code \r} each end a line. */
public final class Lines {
  private static final int TAB_WIDTH = 4;

  private Lines() {}

  public static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  /** The start of the line that holds {@code offset}. */
  public static int start(String source, int offset) {
    int start = offset;
    while (start > 0 && !isBreak(source.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  /** The end of the line that holds {@code offset}, before its line break. */
  public static int end(String source, int offset) {
    int length = source.length();
    for (int at = offset; at < length; at++) {
      char c = source.charAt(at);
      if (c == '\n' || c == '\r') {
        return at;
      }
    }
    return Math.max(offset, length);
  }

  /** The start of the next line, or the end of {@code source}. */
  public static int next(String source, int offset) {
    int end = end(source, offset);
    return source.startsWith("\r\n", end) ? end + 2 : Math.min(end + 1, source.length());
  }

  public static int countBreaks(String source) {
    int count = 0;
    for (int at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) {
      count++;
    }
    for (int at = source.indexOf('\r'); at >= 0; at = source.indexOf('\r', at + 1)) {
      count += source.startsWith("\n", at + 1) ? 0 : 1;
    }
    return count;
  }

  /** The end of the last line that is not blank, before its line break. */
  public static int endOfContent(String source) {
    return end(source, trimmedEnd(source, 0, source.length()));
  }

  /** The line break that a text uses, going by its first line. */
  public static String breakOf(String source) {
    return source.startsWith("\r\n", end(source, 0)) ? "\r\n" : "\n";
  }

  /** The text with another line break. It stays as it is if its first line already has that one. */
  public static String withBreak(String source, String lineBreak) {
    return breakOf(source).equals(lineBreak)
        ? source
        : source.replace("\r\n", "\n").replace("\n", lineBreak);
  }

  /** The columns that the first {@code length} characters of a line take up. */
  public static int width(String line, int length) {
    int column = 0;
    for (int i = 0; i < length; i++) {
      column += line.charAt(i) == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
    }
    return column;
  }

  /** {@code end}, moved back over white space but not past {@code start}. */
  public static int trimmedEnd(String source, int start, int end) {
    int trimmed = end;
    while (trimmed > start && isSpace(source.charAt(trimmed - 1))) {
      trimmed--;
    }
    return trimmed;
  }

  /** {@code start}, moved on over white space but not past {@code end}. */
  public static int trimmedStart(String source, int start, int end) {
    int trimmed = start;
    while (trimmed < end && isSpace(source.charAt(trimmed))) {
      trimmed++;
    }
    return trimmed;
  }

  public static int trimmedStart(char[] source, int start, int end) {
    int trimmed = start;
    while (trimmed < end && isSpace(source[trimmed])) {
      trimmed++;
    }
    return trimmed;
  }

  /** {@code start}, moved on to the next white space but not past {@code end}. */
  public static int wordEnd(String source, int start, int end) {
    int at = start;
    while (at < end && !isSpace(source.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Markdown's white space, line breaks included. */
  public static boolean isSpace(char c) {
    return c <= ' ' && (c == ' ' || c == '\t' || isBreak(c));
  }
}
