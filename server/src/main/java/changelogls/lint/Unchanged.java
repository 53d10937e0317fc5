package changelogls.lint;

import java.util.List;

/** How many elements two lists share, as the very same objects, at their head and their tail. */
record Unchanged(int head, int tail) {
  static <T> Unchanged between(List<T> old, List<T> now) {
    int shorter = Math.min(old.size(), now.size());
    int head = 0;
    while (head < shorter && old.get(head) == now.get(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.get(old.size() - 1 - tail) == now.get(now.size() - 1 - tail)) {
      tail++;
    }
    return new Unchanged(head, tail);
  }

  <T> List<T> middleOf(List<T> list) {
    return list.subList(head, list.size() - tail);
  }
}
