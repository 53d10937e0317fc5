package changelogls.prose;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the known names that a mistyped one was meant to be. */
public final class Spelling {
  /** One slip turns a shorter word into another real word, as it turns "fix" into "fit". */
  private static final int MIN_LENGTH_FOR_A_TYPO = 4;

  private Spelling() {}

  /**
   * Whether {@code typed} is a slip of the finger, and not another word or another form of {@code
   * right}. Both are in lower case. The slip must not be in the first letter, a digit, an accent or
   * an ending.
   */
  public static boolean isTypoOf(String typed, String right) {
    if (typed.length() < MIN_LENGTH_FOR_A_TYPO
        || typed.charAt(0) != right.charAt(0)
        || slips(typed, right, 1) != 1) {
      return false;
    }
    int at = StringUtils.indexOfDifference(typed, right);
    boolean doubled = typed.length() > right.length() && typed.charAt(at) == typed.charAt(at - 1);
    return typed.replaceAll("[a-z]", "").equals(right.replaceAll("[a-z]", ""))
        && (doubled || !isEnding(typed, at) || !isEnding(right, at));
  }

  /** Whether the rest of the word is all that tells "change", "changes" and "changed" apart. */
  private static boolean isEnding(String text, int from) {
    return StringUtils.substringBefore(text.substring(from), ' ').matches("[sdr]?");
  }

  /** Those within one slip for every three letters, nearest first; letter case does not count. */
  public static List<String> nearest(String typed, Collection<String> known) {
    int limit = Math.min(4, Math.max(1, typed.length() / 3));
    return known.stream()
        .filter(name -> slips(typed, name, limit) <= limit)
        .sorted(Comparator.comparingInt(name -> slips(typed, name, limit)))
        .toList();
  }

  /** Letters added, dropped, replaced or swapped; past {@code limit}, just {@code limit + 1}. */
  public static int slips(String typed, String name, int limit) {
    if (Math.abs(typed.length() - name.length()) > limit) {
      return limit + 1;
    }
    int slips =
        new DamerauLevenshteinDistance(limit)
            .apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
    return slips < 0 ? limit + 1 : slips;
  }
}
