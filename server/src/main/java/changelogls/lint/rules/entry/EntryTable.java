package changelogls.lint.rules.entry;

import changelogls.model.Entry;
import org.jspecify.annotations.Nullable;

/** A map from hashes to entries that does not box, since it is filled on every keystroke. */
public final class EntryTable {
  private long[] keys;
  private Entry[] entries;
  private int size;

  public EntryTable(int expected) {
    int capacity = Integer.highestOneBit(expected + 1) * 4;
    keys = new long[capacity];
    entries = new Entry[capacity];
  }

  public @Nullable Entry get(long key) {
    return entries[slotOf(key)];
  }

  /** Returns the entry that was there, and keeps it. */
  public @Nullable Entry putIfAbsent(long key, Entry entry) {
    Entry present = get(key);
    return present != null ? present : put(key, entry);
  }

  /** Returns the entry that was there, and replaces it. */
  public @Nullable Entry put(long key, Entry entry) {
    int slot = slotOf(key);
    Entry present = entries[slot];
    keys[slot] = key;
    entries[slot] = entry;
    if (present == null && ++size * 2 > keys.length) {
      grow();
    }
    return present;
  }

  private int slotOf(long key) {
    int mask = keys.length - 1;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (entries[slot] != null && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    Entry[] oldEntries = entries;
    keys = new long[oldKeys.length * 2];
    entries = new Entry[oldKeys.length * 2];
    size = 0;
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldEntries[i] != null) {
        put(oldKeys[i], oldEntries[i]);
      }
    }
  }
}
