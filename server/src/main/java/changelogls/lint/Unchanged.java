package changelogls.lint;

import java.util.List;

/** How many elements two lists share, as the very same objects, at their head and their tail. */
record Unchanged(int head, int tail) {
  static <T> Unchanged between(List<T> old, List<T> now) {
    Object[] before = old.toArray();
    Object[] after = now.toArray();
    int shorter = Math.min(before.length, after.length);
    int head = 0;
    while (head < shorter && before[head] == after[head]) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && before[before.length - 1 - tail] == after[after.length - 1 - tail]) {
      tail++;
    }
    return new Unchanged(head, tail);
  }

  <T> List<T> middleOf(List<T> list) {
    return list.subList(head, list.size() - tail);
  }
}
