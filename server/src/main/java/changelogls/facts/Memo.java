package changelogls.facts;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps what was worked out from some facts for as long as those live, so that a keystroke need not
 * work it out again. The value must depend on the facts and the key alone.
 */
public final class Memo<K, V> {
  /** Typing makes ever new keys. */
  private static final int MAX_VALUES = 10_000;

  @SuppressWarnings("unchecked")
  public V get(Facts facts, K key, Supplier<V> compute) {
    Map<Object, Object> values = facts.memos.computeIfAbsent(this, m -> new ConcurrentHashMap<>());
    V value = (V) values.get(key);
    if (value == null) {
      value = compute.get();
      if (values.size() >= MAX_VALUES) {
        values.clear();
      }
      values.put(key, value);
    }
    return value;
  }
}
