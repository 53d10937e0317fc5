package changelogls.model.style;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts the ways in which a file writes one thing. In a tie, the way that was seen first wins. */
final class Votes<T> {
  private final Map<T, Integer> counts = new LinkedHashMap<>();

  void add(T way, int weight) {
    counts.put(way, counts.getOrDefault(way, 0) + weight);
  }

  T winner(T fallback) {
    T best = fallback;
    int most = 0;
    for (Map.Entry<T, Integer> count : counts.entrySet()) {
      if (count.getValue() > most) {
        best = count.getKey();
        most = count.getValue();
      }
    }
    return best;
  }
}
