package changelogls.model.release;

import changelogls.model.Heading;
import changelogls.model.reference.Ids;
import changelogls.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Locates a version in a line of text. */
public final class VersionToken {
  private static final String[] SPACED_STAGES = {" alpha", " beta", " rc", " preview"};

  private static final String[] RELEASE_WORDS = {"release", "releases", "rel", "version"};

  private VersionToken() {}

  /**
   * The first version, from its first digit; of "1.0 to 1.1", the second.
   *
   * @param except a part of the text, such as a date, that is none
   */
  public static @Nullable Span find(String text, @Nullable Span except) {
    for (int at = 0; at < text.length(); at++) {
      int end = startsToken(text, at) ? end(text, at) : at;
      if (except != null && at < except.start() && except.start() < end) {
        // 1.2.0-2024-03-01
        end = except.start() - 1;
      }
      if (end > at && (except == null || !except.overlaps(new Span(at, end)))) {
        int next = end + (text.startsWith(" to v", end) ? 5 : 4);
        boolean range = text.startsWith(" to ", end) && end(text, next) > next;
        return range && nameStart(text, at) == 0
            ? new Span(next, end(text, next))
            : new Span(at, end);
      }
    }
    return null;
  }

  /** A version of one number, as in {@code v12} or {@code Release 12}, if the text has one. */
  static @Nullable Span findSingleNumber(String text) {
    int start = 0;
    while (start < text.length() && !Ids.isDigit(text.charAt(start))) {
      start++;
    }
    int end = Ids.digitsEnd(text, start);
    String before = Heading.keyOf(text.substring(0, start));
    boolean named = before.equals("v") || before.equals("version") || before.equals("release");
    // Eight digits alone are CalVer without dots.
    boolean calendar = end - start == 8 && nameStart(text, start) <= 1;
    return end > start && (named || calendar) && !isAlphanumeric(text, end)
        ? new Span(start, end)
        : null;
  }

  /** Where the word that ends in the version starts: before its {@code v} and package name. */
  static int nameStart(String text, int versionStart) {
    int start = versionStart;
    while (start > 0 && isNameChar(text.charAt(start - 1))) {
      start--;
    }
    while (start < versionStart && "-_".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    return start;
  }

  /** Where the version that ends a tag's name starts, or -1 if the name ends in none. */
  static int startOfTrailing(String name) {
    boolean lettered = false;
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      if (Ids.isDigit(c) && (at == 0 || (lettered && !Ids.isDigit(name.charAt(at - 1))))) {
        int end = end(name, at);
        if (end > at) {
          return companionsEnd(name, end) == name.length() ? at : -1;
        }
        if (startsToken(name, at) && Ids.digitsEnd(name, at) == name.length()) {
          return at;
        }
      } else if (!isNameChar(c) && c != ' ') {
        return -1;
      }
      lettered |= Character.isLetter(c);
    }
    return -1;
  }

  /** Past the versions that share a heading with the one that ends here: "/0.9.0" or ".{10,11}". */
  static int companionsEnd(String text, int versionEnd) {
    int at = versionEnd;
    if (text.startsWith(".{", at)) {
      at++;
      do {
        int number = at + (text.startsWith(", ", at) ? 2 : 1);
        at = Ids.digitsEnd(text, number);
        if (at == number) {
          return versionEnd;
        }
      } while (text.startsWith(",", at));
      return text.startsWith("}", at) ? at + 1 : versionEnd;
    }
    while (text.startsWith("/", at)) {
      int start = at + (text.startsWith("/v", at) ? 2 : 1);
      if (end(text, start) == start) {
        break;
      }
      at = end(text, start);
    }
    return at;
  }

  /** The package in a prefix such as {@code app-v} or {@code @scope/app@}; none in "release-". */
  static String packageOf(String prefix) {
    String name = withoutLastWord(prefix.toLowerCase(Locale.ROOT), "v");
    for (String word : RELEASE_WORDS) {
      name = withoutLastWord(name, word);
    }
    return name;
  }

  private static String withoutLastWord(String text, String word) {
    String name = withoutSeparator(text);
    int start = name.length() - word.length();
    return name.endsWith(word) && !(start > 0 && isAlphanumeric(name, start - 1))
        ? withoutSeparator(name.substring(0, start))
        : name;
  }

  private static String withoutSeparator(String text) {
    return text.isEmpty() || isAlphanumeric(text, text.length() - 1)
        ? text
        : text.substring(0, text.length() - 1);
  }

  private static boolean startsToken(String text, int at) {
    if (!Ids.isDigit(text.charAt(at))) {
      return false;
    }
    int before = at - (at > 1 && text.regionMatches(true, at - 2, "v.", 0, 2) ? 2 : 0);
    before -= before == at && at > 0 && Character.toLowerCase(text.charAt(at - 1)) == 'v' ? 1 : 0;
    char c = before == 0 ? ' ' : text.charAt(before - 1);
    return c != '.' && (c == '_' || !Ids.isWordChar(c));
  }

  /** The end of the version at {@code start}, or {@code start} if it has fewer than two parts. */
  private static int end(String text, int start) {
    int at = Ids.digitsEnd(text, start);
    if (at == start
        || at + 1 >= text.length()
        || text.charAt(at) != '.'
        || !(Ids.isDigit(text.charAt(at + 1)) || text.charAt(at + 1) == 'x')) {
      return start;
    }
    while (at < text.length()
        && (isAlphanumeric(text, at)
            || (".-+".indexOf(text.charAt(at)) >= 0 && isAlphanumeric(text, at + 1)))) {
      at++;
    }
    return stageEnd(text, at);
  }

  /** Past a stage that follows after a space, as in {@code 2.0 Beta 3}. */
  private static int stageEnd(String text, int versionEnd) {
    for (String stage : SPACED_STAGES) {
      if (text.regionMatches(true, versionEnd, stage, 0, stage.length())) {
        int word = versionEnd + stage.length();
        int number = word + (text.startsWith(" ", word) || text.startsWith(".", word) ? 1 : 0);
        int digits = Ids.digitsEnd(text, number) - number;
        int end = digits == 1 || digits == 2 ? number + digits : word;
        return isAlphanumeric(text, end) ? versionEnd : end;
      }
    }
    return versionEnd;
  }

  private static boolean isAlphanumeric(String text, int at) {
    return at < text.length() && text.charAt(at) != '_' && Ids.isWordChar(text.charAt(at));
  }

  static boolean isNameChar(char c) {
    return Ids.isWordChar(c) || "@/-.".indexOf(c) >= 0;
  }
}
