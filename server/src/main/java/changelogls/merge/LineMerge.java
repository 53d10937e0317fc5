package changelogls.merge;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Merges two edits of one entry or paragraph line by line, and marks the lines that clash. */
final class LineMerge {
  private final List<String> lines = new ArrayList<>();
  private boolean clean = true;

  LineMerge(List<String> base, List<String> ours, List<String> theirs) {
    int[] inOurs = unchangedLines(base, ours);
    int[] inTheirs = unchangedLines(base, theirs);
    int b = 0;
    int o = 0;
    int t = 0;
    for (int kept = 0; kept <= base.size(); kept++) {
      if (inOurs[kept] >= 0 && inTheirs[kept] >= 0) {
        merge(
            base.subList(b, kept),
            ours.subList(o, inOurs[kept]),
            theirs.subList(t, inTheirs[kept]));
        lines.addAll(base.subList(kept, Math.min(kept + 1, base.size())));
        b = kept + 1;
        o = inOurs[kept] + 1;
        t = inTheirs[kept] + 1;
      }
    }
    if (clean && hasSurplus(base, ours, theirs)) {
      lines.clear();
      mark(ours, theirs);
    }
  }

  /** As when one side moved a line, and the other deleted it or moved it elsewhere. */
  private boolean hasSurplus(List<String> base, List<String> ours, List<String> theirs) {
    Map<String, Long> inBase = counted(base);
    Map<String, Long> inOurs = counted(ours);
    Map<String, Long> inTheirs = counted(theirs);
    for (Map.Entry<String, Long> merged : counted(lines).entrySet()) {
      String line = merged.getKey();
      long our = inOurs.getOrDefault(line, 0L);
      long their = inTheirs.getOrDefault(line, 0L);
      boolean added = Math.max(our, their) > inBase.getOrDefault(line, 0L);
      if (merged.getValue() > (added ? Math.max(our, their) : Math.min(our, their))) {
        return true;
      }
    }
    return false;
  }

  private static Map<String, Long> counted(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.isBlank())
        .collect(Collectors.groupingBy(line -> line, Collectors.counting()));
  }

  List<String> lines() {
    return lines;
  }

  boolean isClean() {
    return clean;
  }

  /** Where each line of the base is in a side, or -1; and last, where the side ends. */
  private static int[] unchangedLines(List<String> base, List<String> side) {
    int[] places = new int[base.size() + 1];
    Arrays.fill(places, -1);
    for (AbstractDelta<String> delta : DiffUtils.diff(base, side, true).getDeltas()) {
      for (int i = 0; delta.getType() == DeltaType.EQUAL && i < delta.getSource().size(); i++) {
        places[delta.getSource().getPosition() + i] = delta.getTarget().getPosition() + i;
      }
    }
    places[base.size()] = side.size();
    return places;
  }

  private void merge(List<String> base, List<String> ours, List<String> theirs) {
    if (ours.equals(base) || theirs.equals(base) || ours.equals(theirs)) {
      lines.addAll(ours.equals(base) ? theirs : ours);
    } else if (base.isEmpty() && areTableRows(ours) && areTableRows(theirs)) {
      lines.addAll(ours);
      Set<String> ourRows = new HashSet<>(ours);
      theirs.stream().filter(row -> !ourRows.contains(row)).forEach(lines::add);
    } else {
      mark(ours, theirs);
    }
  }

  private void mark(List<String> ours, List<String> theirs) {
    clean = false;
    lines.add("<<<<<<< ours");
    lines.addAll(ours);
    lines.add("=======");
    lines.addAll(theirs);
    lines.add(">>>>>>> theirs");
  }

  private static boolean areTableRows(List<String> lines) {
    return lines.stream().allMatch(line -> line.stripLeading().startsWith("|"));
  }

  /** A conflict between the two, whatever they have in common. */
  static LineMerge conflict(List<String> ours, List<String> theirs) {
    LineMerge merge = new LineMerge(List.of(), List.of(), List.of());
    merge.mark(ours, theirs);
    return merge;
  }
}
