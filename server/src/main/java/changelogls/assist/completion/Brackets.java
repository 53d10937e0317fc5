package changelogls.assist.completion;

/** Pairs round brackets in text that is half typed, and so has no parsed credit yet. */
final class Brackets {
  private Brackets() {}

  /** Whether a bracket before {@code offset} is still open there. */
  static boolean isOpenAt(String text, int offset) {
    int depth = 0;
    for (int i = 0; i < offset; i++) {
      depth = Math.max(0, depth + step(text.charAt(i)));
    }
    return depth > 0;
  }

  /** Where the bracket that starts {@code text} is closed, or the text's length if it is not. */
  static int closeOfFirst(String text) {
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      depth += step(text.charAt(i));
      if (depth == 0) {
        return i;
      }
    }
    return text.length();
  }

  private static int step(char c) {
    return c == '(' ? 1 : c == ')' ? -1 : 0;
  }
}
