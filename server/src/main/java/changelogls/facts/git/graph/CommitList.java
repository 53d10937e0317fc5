package changelogls.facts.git.graph;

import java.util.ArrayList;
import java.util.List;

/** Commits in the order in which they were read, which can also be found by their hashes. */
final class CommitList {
  /** A hash is abbreviated to seven digits at the least, so those must decide its slot. */
  private static final int SLOT_SHIFT = 4 * (Commit.ID_DIGITS - 7);

  private final List<Commit> commits = new ArrayList<>();

  /**
   * A hash table of positions plus one, at most half full. Unlike a map, it finds abbreviated
   * hashes and needs no objects of its own.
   */
  private int[] slots = new int[16];

  int size() {
    return commits.size();
  }

  Commit get(int position) {
    return commits.get(position);
  }

  void add(Commit commit) {
    commits.add(commit);
    if (2 * size() <= slots.length) {
      index(size() - 1);
      return;
    }
    slots = new int[2 * slots.length];
    for (int position = 0; position < size(); position++) {
      index(position);
    }
  }

  private void index(int position) {
    int slot = slotOf(get(position).id);
    while (slots[slot] != 0) {
      slot = (slot + 1) % slots.length;
    }
    slots[slot] = position + 1;
  }

  /** The position of a full or abbreviated hash, or -1. */
  int positionOf(String hash) {
    long id = Commit.idOf(hash);
    int unknownBits = 4 * Math.max(0, Commit.ID_DIGITS - hash.length());
    for (int slot = slotOf(id); slots[slot] != 0; slot = (slot + 1) % slots.length) {
      if (get(slots[slot] - 1).id >> unknownBits == id >> unknownBits) {
        return slots[slot] - 1;
      }
    }
    return -1;
  }

  private int slotOf(long id) {
    return (int) (id >> SLOT_SHIFT) % slots.length;
  }
}
