package changelogls.text;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Look-ups in ascending arrays of start offsets. */
public final class Offsets {
  private Offsets() {}

  /** The last of the first {@code count} indexes whose start is not after {@code offset}, or 0. */
  public static int indexAt(int[] starts, int count, int offset) {
    int found = Arrays.binarySearch(starts, 0, count, offset);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  /** The last index of a sorted list whose key is not after {@code offset}, or -1. */
  public static <T> int lastAtOrBefore(List<T> sorted, ToIntFunction<T> key, int offset) {
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (key.applyAsInt(sorted.get(middle)) <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }
}
