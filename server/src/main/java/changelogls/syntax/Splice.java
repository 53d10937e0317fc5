package changelogls.syntax;

import java.util.List;

/**
 * What an edit changed: the {@code removed} blocks at offset {@code start} became {@code added}.
 */
public record Splice(int start, List<Block> removed, List<Block> added) {
  /** Leaves out the blocks at either end that did not change. */
  Splice trimmed() {
    int shorter = Math.min(removed.size(), added.size());
    int head = 0;
    int newStart = start;
    while (head < shorter && removed.get(head).sameAs(added.get(head))) {
      newStart += removed.get(head++).source().length();
    }
    int tail = 0;
    while (head + tail < shorter
        && removed.get(removed.size() - 1 - tail).sameAs(added.get(added.size() - 1 - tail))) {
      tail++;
    }
    return new Splice(
        newStart,
        removed.subList(head, removed.size() - tail),
        added.subList(head, added.size() - tail));
  }
}
