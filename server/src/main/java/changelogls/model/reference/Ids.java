package changelogls.model.reference;

import java.util.Locale;
import java.util.Set;

/** The shapes that the identifying part of a reference can have. */
public final class Ids {
  private static final int MAX_DIGITS = 9;
  private static final Set<String> STAND_INS =
      Set.of("PR", "TBD", "TBA", "TODO", "FIXME", "NUM", "NUMBER", "ISSUE", "ID", "UNDEFINED");

  private Ids() {}

  /** The value of a string of digits; otherwise 0. */
  public static int number(String id) {
    int number = 0;
    for (int i = 0; i < id.length(); i++) {
      if (!isDigit(id.charAt(i)) || i == MAX_DIGITS) {
        return 0;
      }
      number = number * 10 + id.charAt(i) - '0';
    }
    return number;
  }

  /** Whether it stands in for a number that was not known yet: XXXX, 12xx, NNN, TBD, 0. */
  public static boolean isPlaceholder(String id) {
    if (id.isEmpty() || number(id) > 0) {
      return false;
    }
    String upper = id.toUpperCase(Locale.ROOT);

    return STAND_INS.contains(upper)
        || namesANumber(upper)
        || consistsOf(upper, 0, "0")
        || consistsOf(upper, 0, "N")
        || consistsOf(upper, digitsEnd(upper, 0), "X?");
  }

  /** Whether it is a template's name for the number, such as PR_NUMBER or ISSUE_ID. */
  public static boolean namesANumber(String id) {
    return (id.startsWith("PR") || id.startsWith("PULL") || id.startsWith("ISSUE"))
        && id.matches("(PR|PULL(_REQUEST)?|ISSUE)_?(NUMBER|NUM|NO|ID)");
  }

  public static boolean isHash(String id) {
    return id.length() >= 6 && id.length() <= 64 && consistsOf(id, 0, "0123456789abcdefABCDEF");
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean hasDigit(String text) {
    for (int i = text.length() - 1; i >= 0; i--) {
      if (isDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  public static int digitsEnd(String text, int start) {
    int at = start;
    while (at < text.length() && isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** An ASCII letter or digit, or an underscore. */
  public static boolean isWordChar(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_';
  }

  private static boolean consistsOf(String id, int from, String allowed) {
    for (int i = from; i < id.length(); i++) {
      if (allowed.indexOf(id.charAt(i)) < 0) {
        return false;
      }
    }
    return from < id.length();
  }
}
