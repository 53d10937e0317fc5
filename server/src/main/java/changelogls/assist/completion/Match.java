package changelogls.assist.completion;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** How well a name matches what has been typed, from best to worst. */
enum Match {
  EXACT,
  PREFIX,
  WORD,
  INSIDE,
  SCATTERED,
  NONE;

  /** Both in lower case. */
  static Match of(String typed, String name) {
    if (name.equals(typed)) {
      return EXACT;
    }
    int at = name.indexOf(typed);
    if (at >= 0) {
      return at == 0 ? PREFIX : Character.isLetterOrDigit(name.charAt(at - 1)) ? INSIDE : WORD;
    }
    int matched = name.startsWith(typed.substring(0, 1)) ? 1 : 0;
    for (int i = 1; matched > 0 && i < name.length() && matched < typed.length(); i++) {
      matched += name.charAt(i) == typed.charAt(matched) ? 1 : 0;
    }
    return matched == typed.length() ? SCATTERED : NONE;
  }

  /** The names that match, the best first and otherwise in their given order. */
  static List<String> rank(String typed, Collection<String> names) {
    String lower = typed.toLowerCase(Locale.ROOT);
    Function<String, Match> match = name -> of(lower, name.toLowerCase(Locale.ROOT));
    return names.stream()
        .filter(name -> match.apply(name) != NONE)
        .sorted(Comparator.comparing(match))
        .toList();
  }
}
