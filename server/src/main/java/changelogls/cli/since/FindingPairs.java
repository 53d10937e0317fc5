package changelogls.cli.since;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Pairs the findings of two states, surest pairs first. Each is used once, so a further copy of an
 * old fault is left over.
 */
final class FindingPairs {
  /** Keeps the search for a reworded entry linear. */
  private static final int MAX_CANDIDATES = 50;

  private static final Comparator<FindingIdentity> IN_TEXT_ORDER =
      Comparator.comparingInt(one -> one.finding().span().start());

  private List<FindingIdentity> unpaired;
  private List<FindingIdentity> partners;

  private FindingPairs(List<FindingIdentity> unpaired, List<FindingIdentity> partners) {
    this.unpaired = unpaired;
    this.partners = partners;
  }

  /** Those of {@code findings} that have no partner in {@code others}, in their order. */
  static List<FindingIdentity> without(
      List<FindingIdentity> findings, List<FindingIdentity> others) {
    FindingPairs pairing = new FindingPairs(findings, others);
    pairing.pair(FindingIdentity::inPlace, (a, b) -> true);
    pairing.pair(FindingIdentity::inPassage, (a, b) -> true);
    pairing.pair(FindingIdentity::inGroup, (a, b) -> true);
    pairing.pair(FindingIdentity::anywhere, FindingIdentity::resembles);
    return pairing.unpaired;
  }

  private void pair(
      Function<FindingIdentity, String> key, BiPredicate<FindingIdentity, FindingIdentity> fits) {
    Map<String, Deque<FindingIdentity>> byKey = new HashMap<>();
    for (FindingIdentity partner : partners) {
      byKey.computeIfAbsent(key.apply(partner), absent -> new ArrayDeque<>(1)).add(partner);
    }
    List<FindingIdentity> left = new ArrayList<>();
    for (FindingIdentity one : unpaired) {
      Deque<FindingIdentity> candidates = byKey.get(key.apply(one));
      if (candidates == null || !take(candidates.iterator(), one, fits)) {
        left.add(one);
      }
    }
    unpaired = left;
    partners = byKey.values().stream().flatMap(Deque::stream).sorted(IN_TEXT_ORDER).toList();
  }

  private static boolean take(
      Iterator<FindingIdentity> candidates,
      FindingIdentity one,
      BiPredicate<FindingIdentity, FindingIdentity> fits) {
    for (int tried = 0; tried < MAX_CANDIDATES && candidates.hasNext(); tried++) {
      if (fits.test(one, candidates.next())) {
        candidates.remove();
        return true;
      }
    }
    return false;
  }
}
