package changelogls.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Operations on sets of edits that do not overlap and share one text's offsets. */
public final class Edits {
  private Edits() {}

  /** Sorts by position. Insertions at the same offset keep their order. */
  public static List<Edit> sorted(List<Edit> edits) {
    List<Edit> sorted = new ArrayList<>(edits);
    sorted.sort(
        Comparator.comparingInt((Edit edit) -> edit.span().start())
            .thenComparingInt(edit -> edit.span().end()));
    return sorted;
  }

  public static String apply(String source, List<Edit> edits) {
    StringBuilder result = new StringBuilder(source.length());
    int copied = 0;
    for (Edit edit : sorted(edits)) {
      result.append(source, copied, edit.span().start()).append(edit.text());
      copied = edit.span().end();
    }
    return result.append(source, copied, source.length()).toString();
  }

  /** Where {@code offset} lies once the edits are made; within an edit, at that edit's start. */
  public static int follow(int offset, List<Edit> edits) {
    int moved = offset;
    for (Edit edit : edits) {
      if (edit.span().end() <= offset) {
        moved += edit.growth();
      } else if (edit.span().start() < offset) {
        moved -= offset - edit.span().start();
      }
    }
    return moved;
  }

  /**
   * Combines two rounds of edits, {@code first} and then {@code second}, into one round on the
   * original text.
   *
   * @param between the text after {@code first}, which {@code second} refers to
   */
  public static List<Edit> compose(List<Edit> first, Text between, List<Edit> second) {
    List<Edit> earlier = sorted(first);
    List<Edit> later = sorted(second);
    List<Edit> composed = new ArrayList<>();
    int growth = 0;
    int e = 0;
    int l = 0;
    while (e < earlier.size() || l < later.size()) {
      // Edits from either round that touch each other are merged into one edit.
      int start =
          Math.min(
              e < earlier.size() ? earlier.get(e).span().start() + growth : Integer.MAX_VALUE,
              l < later.size() ? later.get(l).span().start() : Integer.MAX_VALUE);
      int originalStart = start - growth;
      int end = start;
      List<Edit> inner = new ArrayList<>();
      while (true) {
        if (e < earlier.size() && earlier.get(e).span().start() + growth <= end) {
          Edit edit = earlier.get(e++);
          growth += edit.growth();
          end = Math.max(end, edit.span().end() + growth);
        } else if (l < later.size() && later.get(l).span().start() <= end) {
          Edit edit = later.get(l++);
          inner.add(edit.shift(-start));
          end = Math.max(end, edit.span().end());
        } else {
          break;
        }
      }
      String replacement = apply(between.slice(start, end), inner);
      composed.add(new Edit(new Span(originalStart, end - growth), replacement));
    }
    return composed;
  }
}
