package changelogls.facts.git.graph;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Positions in a graph, stored as runs: a tag's ancestors are nearly one unbroken run. */
public final class CommitSet {
  /** The start of each run, and the position after its end. */
  private final int[] bounds;

  public CommitSet(BitSet positions) {
    int[] runs = new int[2];
    int count = 0;
    for (int start = positions.nextSetBit(0); start >= 0; count += 2) {
      runs = count < runs.length ? runs : Arrays.copyOf(runs, 2 * count);
      runs[count] = start;
      runs[count + 1] = positions.nextClearBit(start);
      start = positions.nextSetBit(runs[count + 1]);
    }
    bounds = Arrays.copyOf(runs, count);
  }

  public boolean contains(int position) {
    int found = Arrays.binarySearch(bounds, position);
    int boundsPassed = found >= 0 ? found + 1 : -found - 1;
    return boundsPassed % 2 == 1;
  }

  public void removeFrom(BitSet positions) {
    for (int i = 0; i < bounds.length; i += 2) {
      positions.clear(bounds[i], bounds[i + 1]);
    }
  }

  void addTo(BitSet positions) {
    for (int i = 0; i < bounds.length; i += 2) {
      positions.set(bounds[i], bounds[i + 1]);
    }
  }

  public BitSet toBitSet() {
    BitSet positions = new BitSet();
    addTo(positions);
    return positions;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CommitSet that && Arrays.equals(bounds, that.bounds);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bounds);
  }
}
