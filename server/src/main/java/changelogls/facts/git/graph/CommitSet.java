package changelogls.facts.git.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Positions in a graph, stored as runs: a tag's ancestors are nearly one unbroken run. */
public final class CommitSet {
  /** The start of each run, and the position after its end. */
  private final int[] bounds;

  public CommitSet(BitSet positions) {
    IntStream.Builder runs = IntStream.builder();
    for (int start = positions.nextSetBit(0); start >= 0; ) {
      int end = positions.nextClearBit(start);
      runs.add(start).add(end);
      start = positions.nextSetBit(end);
    }
    bounds = runs.build().toArray();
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
