package changelogls.cli;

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
final class Traces {
  /** Keeps the search for a reworded entry linear. */
  private static final int MAX_CANDIDATES = 50;

  private static final Comparator<Trace> IN_TEXT_ORDER =
      Comparator.comparingInt(trace -> trace.finding().span().start());

  private List<Trace> unpaired;
  private List<Trace> partners;

  private Traces(List<Trace> unpaired, List<Trace> partners) {
    this.unpaired = unpaired;
    this.partners = partners;
  }

  /** Those of {@code traces} that have no partner in {@code others}, in their order. */
  static List<Trace> without(List<Trace> traces, List<Trace> others) {
    Traces pairing = new Traces(traces, others);
    pairing.pair(Trace::inPlace, (a, b) -> true);
    pairing.pair(Trace::inPassage, (a, b) -> true);
    pairing.pair(Trace::inGroup, (a, b) -> true);
    pairing.pair(Trace::anywhere, (a, b) -> a.wording().resembles(b.wording()));
    return pairing.unpaired;
  }

  private void pair(Function<Trace, String> key, BiPredicate<Trace, Trace> fits) {
    Map<String, Deque<Trace>> byKey = new HashMap<>();
    for (Trace partner : partners) {
      byKey.computeIfAbsent(key.apply(partner), absent -> new ArrayDeque<>(1)).add(partner);
    }
    List<Trace> left = new ArrayList<>();
    for (Trace trace : unpaired) {
      Deque<Trace> candidates = byKey.get(key.apply(trace));
      if (candidates == null || !take(candidates.iterator(), trace, fits)) {
        left.add(trace);
      }
    }
    unpaired = left;
    partners = byKey.values().stream().flatMap(Deque::stream).sorted(IN_TEXT_ORDER).toList();
  }

  private static boolean take(
      Iterator<Trace> candidates, Trace trace, BiPredicate<Trace, Trace> fits) {
    for (int tried = 0; tried < MAX_CANDIDATES && candidates.hasNext(); tried++) {
      if (fits.test(trace, candidates.next())) {
        candidates.remove();
        return true;
      }
    }
    return false;
  }
}
