package changelogls.lint.rules.entry;

/** Tells a slip of the finger from another form of a word. Both texts are in lower case. */
public final class Typos {
  private static final int MIN_LENGTH = 4;

  private Typos() {}

  /** One letter added, dropped, replaced or swapped, but not the first, and not as an ending. */
  public static boolean isSlipOf(String typed, String right) {
    if (typed.length() < MIN_LENGTH
        || Math.abs(typed.length() - right.length()) > 1
        || typed.charAt(0) != right.charAt(0)) {
      return false;
    }
    int head = 0;
    int shorter = Math.min(typed.length(), right.length());
    while (head < shorter && typed.charAt(head) == right.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && typed.charAt(typed.length() - 1 - tail) == right.charAt(right.length() - 1 - tail)) {
      tail++;
    }
    String written = typed.substring(head, typed.length() - tail);
    String meant = right.substring(head, right.length() - tail);
    boolean swapped =
        written.length() == 2
            && meant.length() == 2
            && written.charAt(0) == meant.charAt(1)
            && written.charAt(1) == meant.charAt(0);
    if (!swapped && Math.max(written.length(), meant.length()) != 1) {
      return false;
    }
    boolean endsWord = tail == 0 || typed.charAt(typed.length() - tail) == ' ';
    boolean doubled = meant.isEmpty() && typed.charAt(head - 1) == written.charAt(0);
    return isLetters(written)
        && isLetters(meant)
        && (doubled || !endsWord || !isEnding(written) || !isEnding(meant));
  }

  private static boolean isEnding(String letters) {
    return letters.isEmpty() || letters.equals("s") || letters.equals("d") || letters.equals("r");
  }

  /** Another digit, or an accent, makes another name. */
  private static boolean isLetters(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < 'a' || text.charAt(i) > 'z') {
        return false;
      }
    }
    return true;
  }
}
