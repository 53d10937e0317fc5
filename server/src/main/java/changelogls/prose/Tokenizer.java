package changelogls.prose;

/** Walks over the words in a part of a text. A word is a run of letters and digits, or a sign. */
final class Tokenizer {
  private final char[] chars;
  private final int limit;

  /** Where the current word starts and ends. */
  int start;

  int end;

  /** Whether the current word has a digit or an inner capital, as "v2" and "GitHub" do. */
  boolean isName;

  Tokenizer(char[] chars, int from, int to) {
    this.chars = chars;
    this.end = from;
    this.limit = to;
  }

  /** Moves to the next word, and returns false if there is none. */
  boolean next() {
    for (int at = end; at < limit; at++) {
      int first = at;
      boolean name = false;
      for (; at < limit; at++) {
        char c = chars[at];
        if (c < 'a' || c > 'z') {
          if (!isWordChar(c)) {
            break;
          }
          name |= at > first || c <= '9';
        }
      }
      if (at > first || isSign(chars[at])) {
        start = first;
        end = Math.max(at, first + 1);
        isName = name;
        return true;
      }
    }
    return false;
  }

  private static boolean isWordChar(char c) {
    return c < 128
        ? (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
        : Character.isLetterOrDigit(c) && !isSign(c);
  }

  /** A character that is a word by itself: an ideograph, or an operator as in "C++". */
  private static boolean isSign(char c) {
    return c < 128 ? c == '+' || c == '<' || c == '>' : c >= 0x2E80 && Character.isLetter(c);
  }
}
