package changelogls.lint;

import changelogls.text.Span;
import java.util.Map;
import java.util.TreeMap;

/** A union of spans, with logarithmic look-ups. */
final class SpanSet {
  /** From each start to its end; they neither overlap nor touch. */
  private final TreeMap<Integer, Integer> ends = new TreeMap<>();

  void add(Span span) {
    int start = span.start();
    int end = span.end();
    for (Map.Entry<Integer, Integer> near = ends.floorEntry(end);
        near != null && near.getValue() >= start;
        near = ends.floorEntry(end)) {
      start = Math.min(start, near.getKey());
      end = Math.max(end, near.getValue());
      ends.remove(near.getKey());
    }
    ends.put(start, end);
  }

  boolean contains(int offset) {
    return overlaps(new Span(offset, offset + 1));
  }

  boolean overlaps(Span span) {
    Map.Entry<Integer, Integer> before = ends.lowerEntry(span.end());
    return before != null && before.getValue() > span.start();
  }
}
