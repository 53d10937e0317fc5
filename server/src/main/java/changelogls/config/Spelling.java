package changelogls.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the known names that a mistyped one was meant to be. */
public final class Spelling {
  private Spelling() {}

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
