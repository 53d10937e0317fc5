package changelogls.lint;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * What the rules have worked out for one document, so that a keystroke need not work it out again.
 * It lives as long as the document is open; the workspace has one more, for what spans files. A
 * topic names one kind of value, and belongs to one caller.
 */
public final class Cache {
  /** Typing makes ever new keys, so a topic is emptied when it holds more than any draft needs. */
  private static final int MAX_KEYS = 10_000;

  private record Kept(Object input, Object value) {}

  private final Map<String, Kept> topics = new ConcurrentHashMap<>();

  /** The topic's one value, which is computed again whenever {@code input} has changed. */
  @SuppressWarnings({"unchecked", "ReferenceEquality", "TypeParameterUnusedInFormals"})
  public <V> V get(String topic, Object input, Supplier<V> compute) {
    Kept kept = topics.get(topic);
    if (kept == null || kept.input != input) {
      // An equal input replaces the old one, so that the next call need not compare them.
      kept = new Kept(input, kept != null && kept.input.equals(input) ? kept.value : compute.get());
      topics.put(topic, kept);
    }
    return (V) kept.value;
  }

  /** The topic's value for a key. All its values are forgotten when {@code input} changes. */
  public <V> V get(String topic, Object input, Object key, Supplier<V> compute) {
    Map<Object, V> values = get(topic, input, ConcurrentHashMap::new);
    V value = values.get(key);
    if (value == null) {
      value = compute.get();
      if (values.size() >= MAX_KEYS) {
        values.clear();
      }
      values.put(key, value);
    }
    return value;
  }
}
