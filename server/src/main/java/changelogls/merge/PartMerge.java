package changelogls.merge;

import changelogls.model.Changelog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which parts the result has, and under which release, section or entry each stands. */
final class PartMerge {
  /** Every part of every version. */
  private final Map<Part, MergedPart> merged = new HashMap<>();

  private final List<MergedPart> all = new ArrayList<>();

  /** By key, the parts under each part that {@link #sectionLike} has looked into. */
  private final Map<MergedPart, Map<String, MergedPart>> sections = new HashMap<>();

  /** The parts that stand for one side's version of a part that is now in two places. */
  private final Set<MergedPart> copies = new HashSet<>();

  /** Parts that have a parent but cannot be reached from the file. Any that remain form a cycle. */
  private int unvisited;

  private PartMerge() {}

  /** Null if the two sides arrange the parts in ways that make no tree. */
  static @Nullable MergedPart of(Part base, Part ours, Part theirs, Changelog ourFile) {
    PartMerge merge = new PartMerge();
    MergedPart file = merge.register(new MergedPart(base, ours, theirs));
    Pairing inOurs = new Pairing(base, ours, theirs);
    Pairing inTheirs = new Pairing(base, theirs, ours);
    for (Part part : base.descendants()) {
      merge.all.add(
          merge.register(new MergedPart(part, inOurs.inSide(part), inTheirs.inSide(part))));
    }
    merge.all.addAll(AddedParts.of(ours, theirs, merge.merged));
    if (merge.all.stream().anyMatch(MergedPart::isTooLongToMerge)) {
      return null;
    }
    for (MergedPart part : List.copyOf(merge.all)) {
      merge.place(part);
    }
    HiddenClashes.keepDefinitionsInNewUse(merge.all);
    HiddenClashes.disputeMovedLines(merge.all);
    merge.prune(file);
    if (merge.unvisited > 0) {
      // Each side nested one of two entries in the other.
      return null;
    }
    RevivedHeading.rename(file);
    new PartOrder(merge.merged, ourFile).arrange(file);
    return file;
  }

  private MergedPart register(MergedPart part) {
    for (Part version : new Part[] {part.base, part.ours, part.theirs}) {
      if (version != null) {
        merged.put(version, part);
      }
    }
    return part;
  }

  private void place(MergedPart part) {
    Part base = part.base;
    Part ours = part.ours;
    Part theirs = part.theirs;
    if (ours == null || theirs == null || parentOf(ours).equals(parentOf(theirs))) {
      put(part, parentOf(part.any()));
      part.disputed = base == null ? hasLostItsEntry(part.any()) : part.hasLateEdit();
    } else if (copies.contains(parentOf(ours)) && copies.contains(parentOf(theirs))) {
      split(part, false);
    } else if (base != null && parentOf(base).equals(parentOf(ours))) {
      follow(part, base, theirs, ours);
    } else if (base != null && parentOf(base).equals(parentOf(theirs))) {
      follow(part, base, ours, theirs);
    } else {
      placeBetween(part, ours, theirs);
    }
  }

  private void put(MergedPart part, MergedPart parent) {
    parent.children.add(part);
    unvisited++;
  }

  /** A new nested bullet cannot follow an entry that was replaced, or into a release. */
  private boolean hasLostItsEntry(Part added) {
    MergedPart parent = parentOf(added);
    Part own = added.parent;
    Part other = Objects.equals(own, parent.ours) ? parent.theirs : parent.ours;
    if (parent.base == null || parent.base.kind != PartKind.ENTRY || own == null || other == null) {
      return false;
    }
    if (parent.isEditedIn(other)
        && !other.key.equals(own.key)
        && !Rewording.is(parent.base, other)) {
      return true;
    }
    return parent.base.isPending()
        && !other.isPending()
        && added.isPending()
        && added.kind == PartKind.ENTRY
        && (added.citedNumbers().isEmpty()
            || !parent.any().citedNumbers().containsAll(added.citedNumbers()));
  }

  /** One side moved the part. An edit by the other goes along, unless it tells of further work. */
  private void follow(MergedPart part, Part base, Part moved, Part stayed) {
    if (base.kind == PartKind.ENTRY && part.isEditedIn(stayed) && !stayed.key.equals(moved.key)) {
      Set<Integer> cited = base.citedNumbers();
      Set<Integer> citedNow = stayed.citedNumbers();
      boolean further =
          base.isPending()
              && !moved.isPending()
              && !cited.isEmpty()
              && citedNow.containsAll(cited)
              && !cited.containsAll(citedNow);
      if (further || !Rewording.is(base, stayed)) {
        split(part, !further);
        return;
      }
    }
    put(part, parentOf(moved));
    part.disputed = part.hasLateEdit();
  }

  /** Each side put the part somewhere else. */
  private void placeBetween(MergedPart part, Part ours, Part theirs) {
    Part base = part.base;
    MergedPart ourRelease = releaseOf(ours);
    MergedPart theirRelease = releaseOf(theirs);
    if (part.kind() == PartKind.DEFINITION || ourRelease == null || theirRelease == null) {
      put(part, parentOf(ours));
    } else if (ourRelease.equals(theirRelease)) {
      if (base == null && ours.standsUnderKindsOnly() && theirs.standsUnderKindsOnly()) {
        put(part, parentOf(ours));
      } else {
        // The same new words under "Linux" and under "Windows" tell of two changes.
        split(part, base != null);
      }
    } else if (base != null && ourRelease.equals(releaseOf(base))) {
      regroup(part, ours, theirRelease);
    } else if (base != null && theirRelease.equals(releaseOf(base))) {
      regroup(part, theirs, ourRelease);
    } else if (ours.isPending() != theirs.isPending()) {
      put(part, parentOf(ours.isPending() ? theirs : ours));
    } else {
      // Two releases may both have shipped it, as a patch and the next minor do.
      split(part, !headingsAbove(ours).equals(headingsAbove(theirs)));
    }
  }

  /** One side moved the part within its release, and the other moved it to {@code release}. */
  private void regroup(MergedPart part, Part regrouped, MergedPart release) {
    MergedPart parent = sectionLike(regrouped.parent, release);
    if (parent.kind() != PartKind.ENTRY
        || release.equals(releaseOf(parent.ours))
        || release.equals(releaseOf(parent.theirs))) {
      put(part, parent);
    } else {
      // The entry that it is now nested in stays behind.
      split(part, true);
    }
  }

  /** Leaves each side's version, with what is nested in it, where that side has it. */
  private void split(MergedPart part, boolean disputed) {
    Part ours = Objects.requireNonNull(part.ours);
    Part theirs = Objects.requireNonNull(part.theirs);
    for (MergedPart copy :
        List.of(new MergedPart(null, ours, null), new MergedPart(null, null, theirs))) {
      register(copy).disputed = disputed;
      copies.add(copy);
      all.add(copy);
      put(copy, parentOf(copy.any()));
    }
  }

  /** The section of {@code release} that has the heading of {@code model}, made if need be. */
  private MergedPart sectionLike(@Nullable Part model, MergedPart release) {
    if (model == null || model.kind == PartKind.RELEASE) {
      return release;
    }
    if (!model.isHeading()) {
      return mergedOf(model);
    }
    MergedPart parent = sectionLike(model.parent, release);
    Map<String, MergedPart> known = sections.computeIfAbsent(parent, this::childrenByKey);
    MergedPart section = known.get(model.key);
    if (section == null) {
      section = new MergedPart(null, null, model);
      known.put(model.key, section);
      put(section, parent);
    }
    return section;
  }

  private Map<String, MergedPart> childrenByKey(MergedPart parent) {
    Map<String, MergedPart> known = new HashMap<>();
    parent.children.forEach(child -> known.putIfAbsent(child.any().key, child));
    // The children of a section's model are in another release.
    if (mergedOf(parent.any()).equals(parent)) {
      parent.any().children.forEach(child -> known.putIfAbsent(child.key, mergedOf(child)));
    }
    return known;
  }

  /** Drops what was deleted, unless the other side still needs it. */
  private void prune(MergedPart part) {
    unvisited -= part.children.size();
    part.children.forEach(this::prune);
    part.children.removeIf(child -> child.hidden && child.children.isEmpty());
    part.hidden = !stays(part);
  }

  private boolean stays(MergedPart part) {
    // A definition holds for the whole file, so it needs no heading above it.
    boolean needed =
        part.children.stream()
            .anyMatch(child -> !child.hidden && child.kind() != PartKind.DEFINITION);
    if (!part.isDeleted()) {
      boolean emptied =
          part.base == null
              && !needed
              && part.any().children.stream().anyMatch(child -> child.kind != PartKind.DEFINITION);
      return !(emptied && part.kind() == PartKind.SECTION);
    }
    if (isKeptAboveOwnRelease(part.any())) {
      return true;
    }
    boolean edited = part.isEditedIn(part.any());
    // A section and the pending release come and go with their entries.
    boolean revives =
        part.kind() == PartKind.SECTION
            || (part.kind() == PartKind.RELEASE && part.any().isPending());
    part.disputed |= needed ? !revives : edited;
    return needed || edited;
  }

  /** Whether it is a pending heading that its side left in place on making a release. */
  private boolean isKeptAboveOwnRelease(Part part) {
    return part.isPendingHeading()
        && part.descendants().stream().allMatch(inner -> inner.isHeading() || inner.isPlaceholder())
        && part.parent != null
        && part.parent.children.stream()
            .filter(other -> other.kind == PartKind.RELEASE && !other.isPending())
            .anyMatch(other -> mergedOf(other).base == null);
  }

  private static String headingsAbove(Part part) {
    Part parent = part.parent;
    return parent == null || parent.kind == PartKind.RELEASE
        ? ""
        : headingsAbove(parent) + parent.key;
  }

  private MergedPart mergedOf(@Nullable Part part) {
    return Objects.requireNonNull(merged.get(part));
  }

  private MergedPart parentOf(Part part) {
    return mergedOf(part.parent);
  }

  private @Nullable MergedPart releaseOf(@Nullable Part part) {
    Part outer = part;
    while (outer != null && outer.kind != PartKind.RELEASE) {
      outer = outer.parent;
    }
    return merged.get(outer);
  }
}
