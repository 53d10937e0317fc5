package changelogls.lint.rules.pullrequest;

import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** Finds a release's entries by the numbers that they cite, without resolving any link. */
public final class CitedNumbers {
  private CitedNumbers() {}

  /** The entries that cite any of the sorted numbers. Most keystrokes find none. */
  static List<Entry> entriesCiting(Release release, int[] numbers) {
    List<Entry> entries = new ArrayList<>(0);
    for (int i = 0; numbers.length > 0 && i < release.entries().size(); i++) {
      List<Reference> citations = release.entries().get(i).citations();
      for (int c = 0; c < citations.size(); c++) {
        if (Arrays.binarySearch(numbers, citations.get(c).number()) >= 0) {
          entries.add(release.entries().get(i));
          break;
        }
      }
    }
    return entries;
  }

  /** The release's cited numbers that pass a test, sorted. */
  static int[] numbersIn(Release release, IntPredicate test) {
    return release.entries().stream()
        .flatMap(entry -> entry.citations().stream())
        .mapToInt(Reference::number)
        .filter(number -> number > 0 && test.test(number))
        .sorted()
        .toArray();
  }

  /** The numbers that a Kubernetes release gives to two notes, which duplicate-pr reports. */
  public static Set<Integer> contestedIn(Release release) {
    Set<Integer> contested = new HashSet<>();
    Map<Integer, Entry> firstByNumber = new HashMap<>();
    for (Entry entry : release.entries()) {
      if (release.isKubernetesStyle() && entry.hasKubernetesCredit()) {
        int number = entry.citations().get(0).number();
        Entry first = firstByNumber.putIfAbsent(number, entry);
        if (first != null
            && first.fingerprint() != entry.fingerprint()
            && (first.isInListOf(entry)
                || !first.authors().get(0).sameAs(entry.authors().get(0)))) {
          contested.add(number);
        }
      }
    }
    return contested;
  }
}
