package changelogls.text;

/** Line boundaries in a string, where {@code \n}, {@code \r\n} and {@code \r} each end a line. */
public final class Lines {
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
    int end = offset;
    while (end < source.length() && !isBreak(source.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The start of the next line, or the end of {@code source}. */
  public static int next(String source, int offset) {
    int end = end(source, offset);
    return source.startsWith("\r\n", end) ? end + 2 : Math.min(end + 1, source.length());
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

  /** Markdown's white space, line breaks included. */
  public static boolean isSpace(char c) {
    return c <= ' ' && (c == ' ' || c == '\t' || isBreak(c));
  }
}
