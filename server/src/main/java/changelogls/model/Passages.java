package changelogls.model;

import changelogls.syntax.Block;
import changelogls.text.Lines;
import changelogls.text.Offsets;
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
    return starts[index] + Lines.endOfContent(array[index].source());
  }

  /** Steps back from {@code index} over definitions, rules and anchors, as far as {@code first}. */
  int skipTrailersBack(int index, int first) {
    int last = index;
    while (last > first
        && (array[last].kind() == Block.Kind.DEFINITION
            || array[last].kind() == Block.Kind.FILLER
            || array[last].source().regionMatches(true, 0, "<hr", 0, "<hr".length())
            || leadsIn(array[last]))) {
      last--;
    }
    return last;
  }

  /** From the heading at {@code index} back to the first of the passages that lead in to it. */
  public int skipLeadInBack(int index) {
    int first = index;
    while (first > 0 && leadsIn(array[first - 1])) {
      first--;
    }
    return first;
  }

  /** An anchor, a suppression comment or the start of a fold belongs to the heading after it. */
  private static boolean leadsIn(Passage passage) {
    return switch (passage.kind()) {
      case PARAGRAPH -> !Emptiness.isVisible(passage);
      case HTML ->
          SuppressionComment.isAboutNext(passage)
              || passage.source().lastIndexOf("<details")
                  > passage.source().lastIndexOf("</details");
      default -> false;
    };
  }
}
