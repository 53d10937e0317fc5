package changelogls.model;

import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Offsets;
import changelogls.text.Span;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A release's passages, and the offset of each from the release's start. */
public final class Passages {
  private final Passage[] array;
  private final List<Passage> list;
  private final int[] starts;

  Passages(List<Passage> passages) {
    this.array = passages.toArray(new Passage[0]);
    this.list = Collections.unmodifiableList(Arrays.asList(array));
    this.starts = new int[array.length + 1];
    for (int i = 0; i < array.length; i++) {
      starts[i + 1] = starts[i] + array[i].length();
    }
  }

  public List<Passage> list() {
    return list;
  }

  public int size() {
    return array.length;
  }

  public Passage get(int index) {
    return array[index];
  }

  /** Where a passage starts; for {@link #size}, where the last one ends. */
  public int start(int index) {
    return starts[index];
  }

  /** The passage that holds {@code offset}; at the very end, the last. */
  public int indexAt(int offset) {
    return Offsets.indexAt(starts, list.size(), offset);
  }

  public String slice(int start, int end) {
    StringBuilder text = new StringBuilder(end - start);
    for (int i = indexAt(start); i < list.size() && starts[i] < end; i++) {
      String source = list.get(i).source();
      text.append(
          source, Math.max(0, start - starts[i]), Math.min(source.length(), end - starts[i]));
    }
    return text.toString();
  }

  /** The end of a passage's last line that is not blank, before the line break. */
  public int lastLineEnd(int index) {
    Passage passage = list.get(index);
    return starts[index] + Lines.end(passage.source(), passage.block().contentEnd());
  }

  /** From {@code index} back over link definitions and rules, but not past {@code first}. */
  public int skipTrailersBack(int index, int first) {
    int last = index;
    while (last > first
        && (list.get(last).kind() == Block.Kind.DEFINITION
            || list.get(last).kind() == Block.Kind.FILLER)) {
      last--;
    }
    return last;
  }

  /** Takes out passages with the line break before them, so that a file keeps its way of ending. */
  public Edit removal(int first, int last) {
    return first == 0 || list.get(first - 1).kind() == Block.Kind.FILLER
        ? removalWithBlankLines(first, last)
        : Edit.delete(new Span(lastLineEnd(first - 1), lastLineEnd(last)));
  }

  public Edit removalWithBlankLines(int first, int last) {
    return Edit.delete(new Span(starts[first], starts[last + 1]));
  }
}
