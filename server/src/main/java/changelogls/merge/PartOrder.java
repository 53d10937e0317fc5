package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.release.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Orders the result: what a side added stays behind the part that it followed on that side. */
final class PartOrder {
  /** A list this long is rarely in alphabetical order by chance. */
  private static final int MIN_SORTED = 5;

  /** An anchor and a rule may stand above a release's heading. */
  private static final int MAX_LEAD_IN = 3;

  private final Map<Part, MergedPart> merged;
  private final Changelog ourFile;

  PartOrder(Map<Part, MergedPart> merged, Changelog ourFile) {
    this.merged = merged;
    this.ourFile = ourFile;
  }

  void arrange(MergedPart parent) {
    if (parent.children.size() > 1) {
      parent.children = ordered(parent);
    }
    for (MergedPart child : parent.children) {
      arrange(child);
    }
  }

  private List<MergedPart> ordered(MergedPart parent) {
    Set<MergedPart> members = new HashSet<>(parent.children);
    List<MergedPart> ours = childrenOf(parent.ours, members);
    List<MergedPart> theirs = childrenOf(parent.theirs, members);
    if (ours.size() == members.size() && ours.equals(theirs)) {
      return ours;
    }
    Set<MergedPart> shared = new HashSet<>(ours);
    shared.retainAll(new HashSet<>(theirs));
    List<MergedPart> base = childrenOf(parent.base, shared);
    boolean oursReordered = !childrenOf(parent.ours, new HashSet<>(base)).equals(base);
    List<MergedPart> anchors =
        childrenOf(oursReordered || base.isEmpty() ? parent.ours : parent.theirs, shared);

    Map<MergedPart, List<MergedPart>> ourRuns = runs(parent, ours, shared);
    Map<MergedPart, List<MergedPart>> theirRuns = runs(parent, theirs, shared);
    boolean sorted = isSorted(ours) && isSorted(theirs);
    Set<MergedPart> order = new LinkedHashSet<>();
    for (int i = -1; i < anchors.size(); i++) {
      MergedPart anchor = i < 0 ? parent : anchors.get(i);
      if (i >= 0) {
        order.add(anchor);
      }
      interleave(
          ourRuns.getOrDefault(anchor, List.of()),
          theirRuns.getOrDefault(anchor, List.of()),
          sorted,
          order);
    }
    order.addAll(parent.children);
    List<MergedPart> result = new ArrayList<>(order);
    // Whatever followed a heading would read as a part of it.
    result.sort(Comparator.comparing(part -> part.any().opensBlock()));
    return result;
  }

  private List<MergedPart> childrenOf(@Nullable Part side, Set<MergedPart> among) {
    List<MergedPart> children = new ArrayList<>();
    for (Part child : side == null ? List.<Part>of() : side.children) {
      if (among.contains(merged.get(child))) {
        children.add(merged.get(child));
      }
    }
    return children;
  }

  /** The parts that only one side has here, by the shared part before them, or else the parent. */
  private static Map<MergedPart, List<MergedPart>> runs(
      MergedPart parent, List<MergedPart> side, Set<MergedPart> shared) {
    Map<MergedPart, List<MergedPart>> runs = new HashMap<>();
    MergedPart anchor = parent;
    for (MergedPart part : side) {
      if (shared.contains(part)) {
        anchor = part;
      } else {
        runs.computeIfAbsent(anchor, key -> new ArrayList<>()).add(part);
      }
    }
    return runs;
  }

  private void interleave(
      List<MergedPart> ours, List<MergedPart> theirs, boolean sorted, Set<MergedPart> order) {
    if (hasEntryWithCode(ours) || hasEntryWithCode(theirs)) {
      // Nothing may come between an entry and its example.
      order.addAll(ours);
      order.addAll(theirs);
      return;
    }
    int o = 0;
    int t = 0;
    while (o < ours.size() || t < theirs.size()) {
      boolean theirsFirst =
          o == ours.size()
              || (t < theirs.size()
                  && goesBefore(
                      theirs.subList(t, theirs.size()), ours.subList(o, ours.size()), sorted));
      order.add(theirsFirst ? theirs.get(t++) : ours.get(o++));
    }
  }

  private static boolean hasEntryWithCode(List<MergedPart> run) {
    return !run.isEmpty()
        && run.get(0).kind() == PartKind.ENTRY
        && run.stream().anyMatch(part -> part.any().isCode);
  }

  private boolean goesBefore(List<MergedPart> run, List<MergedPart> other, boolean sorted) {
    Part release = releaseOpening(run);
    Part otherRelease = releaseOpening(other);
    if (release != null && otherRelease != null) {
      if (release.text.isEmpty() || otherRelease.text.isEmpty()) {
        return release.text.isEmpty();
      }
      return ourFile.isOldestFirst()
          ? isNewer(otherRelease, release)
          : isNewer(release, otherRelease);
    }
    if (release != null || otherRelease != null) {
      return release != null;
    }
    Part part = run.get(0).any();
    Part otherPart = other.get(0).any();
    if (part.section != null && otherPart.section != null) {
      return ourFile.style().sections().comesBefore(part.section.key(), otherPart.section.key());
    }
    // An entry stays in its list, above a paragraph that the other side added after that list.
    return part.kind != otherPart.kind
        ? part.kind == PartKind.ENTRY
        : sorted && compareText(part, otherPart) < 0;
  }

  private static @Nullable Part releaseOpening(List<MergedPart> run) {
    for (MergedPart part : run.subList(0, Math.min(run.size(), MAX_LEAD_IN))) {
      if (part.kind() == PartKind.RELEASE) {
        return part.any();
      }
    }
    return null;
  }

  private static boolean isNewer(Part release, Part other) {
    Version version = release.version();
    Version otherVersion = other.version();
    return release.isPending() != other.isPending()
        ? release.isPending()
        : version != null
            && otherVersion != null
            // "3.x" holds the work that follows 3.5.3.
            && !(otherVersion.isSeries() && otherVersion.covers(version))
            && ((version.isSeries() && version.covers(otherVersion))
                || version.compareTo(otherVersion) > 0);
  }

  private static boolean isSorted(List<MergedPart> parts) {
    int inOrder = 1;
    for (int i = 1; i < parts.size(); i++) {
      Part before = parts.get(i - 1).any();
      Part part = parts.get(i).any();
      if (part.kind == before.kind && !part.isHeading()) {
        if (compareText(before, part) > 0) {
          return false;
        }
        inOrder++;
      }
    }
    return inOrder >= MIN_SORTED;
  }

  private static int compareText(Part part, Part other) {
    return part.key.compareToIgnoreCase(other.key);
  }
}
