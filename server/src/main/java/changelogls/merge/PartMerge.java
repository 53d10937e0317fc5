package changelogls.merge;

import changelogls.merge.Part.Kind;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.release.ReleaseHeading;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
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

  /** The parts that stand for one side's version of a part that is now in two places. */
  private final Set<MergedPart> copies = new HashSet<>();

  /** How many of the parts that were given a place have not been met on the way from the top. */
  private int unvisited;

  private PartMerge() {}

  /** Null if the two sides arrange the parts in ways that make no tree. */
  static @Nullable MergedPart of(Part base, Part ours, Part theirs, boolean oldestFirst) {
    PartMerge merge = new PartMerge();
    MergedPart file = merge.register(new MergedPart(base, ours, theirs));
    Pairing inOurs = new Pairing(base, ours);
    Pairing inTheirs = new Pairing(base, theirs);
    for (Part part : base.descendants()) {
      merge.add(new MergedPart(part, inOurs.inSide(part), inTheirs.inSide(part)));
    }
    merge.addNew(ours, theirs);
    for (MergedPart part : List.copyOf(merge.all)) {
      merge.place(part);
    }
    merge.prune(file);
    if (merge.unvisited > 0) {
      // Each side nested one of two entries in the other.
      return null;
    }
    merge.renameRevivedPending(file);
    new PartOrder(merge.merged, oldestFirst).arrange(file);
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

  private void add(MergedPart part) {
    all.add(register(part));
  }

  /** What both sides added counts once. */
  private void addNew(Part ours, Part theirs) {
    Map<String, List<MergedPart>> added = new HashMap<>();
    for (Part part : ours.descendants()) {
      if (!merged.containsKey(part)) {
        add(new MergedPart(null, part, null));
        added.computeIfAbsent(part.key, key -> new ArrayList<>(1)).add(mergedOf(part));
      }
    }
    List<Part> alone = new ArrayList<>();
    for (Part part : theirs.descendants()) {
      if (!merged.containsKey(part) && !joinTwin(part, added, true)) {
        alone.add(part);
        add(new MergedPart(null, null, part));
      }
    }
    for (Part part : alone) {
      MergedPart own = mergedOf(part);
      if (joinTwin(part, added, false)) {
        own.theirs = null;
      }
    }
    all.removeIf(part -> part.ours == null && part.theirs == null);
  }

  private boolean joinTwin(Part theirs, Map<String, List<MergedPart>> added, boolean samePlace) {
    List<MergedPart> twins = added.getOrDefault(theirs.key, List.of());
    for (int i = 0; i < twins.size(); i++) {
      MergedPart twin = twins.get(i);
      if (parentOf(twin.any()).equals(parentOf(theirs)) || (!samePlace && isUnique(theirs))) {
        twin.theirs = theirs;
        merged.put(theirs, twins.remove(i));
        return true;
      }
    }
    return false;
  }

  /** Whether equal texts in two places are one thing. "Fixed a typo" may be two changes. */
  private static boolean isUnique(Part part) {
    Entry entry = part.entry;
    return part.kind == Kind.DEFINITION
        || (part.kind == Kind.ENTRY
            && entry != null
            && !part.isPlaceholder()
            && (!entry.citations().isEmpty()
                || (entry.parent() == null && entry.wording().isDistinctive())));
  }

  private void place(MergedPart part) {
    Part base = part.base;
    Part ours = part.ours;
    Part theirs = part.theirs;
    if (ours == null || theirs == null || parentOf(ours).equals(parentOf(theirs))) {
      put(part, parentOf(part.any()));
      part.disputed = base == null && isNewWorkUnderReleasedEntry(part.any());
    } else if (copies.contains(parentOf(ours)) || copies.contains(parentOf(theirs))) {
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

  /** A nested bullet for another PR cannot stay pending without the entry that it is nested in. */
  private boolean isNewWorkUnderReleasedEntry(Part added) {
    MergedPart parent = parentOf(added);
    return parent.kind() == Kind.ENTRY
        && parent.ours != null
        && parent.theirs != null
        && parent.ours.isPending() != parent.theirs.isPending()
        && added.isPending()
        && !parent.any().citedNumbers().containsAll(added.citedNumbers());
  }

  /** One side moved the part. An edit by the other goes along, unless it tells of further work. */
  private void follow(MergedPart part, Part base, Part moved, Part stayed) {
    if (base.kind == Kind.ENTRY && part.isEditedIn(stayed) && !stayed.key.equals(moved.key)) {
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
  }

  /** Each side put the part somewhere else. */
  private void placeBetween(MergedPart part, Part ours, Part theirs) {
    Part base = part.base;
    MergedPart ourRelease = releaseOf(ours);
    MergedPart theirRelease = releaseOf(theirs);
    if (part.kind() == Kind.DEFINITION || ourRelease == null || theirRelease == null) {
      put(part, parentOf(ours));
    } else if (ourRelease.equals(theirRelease)) {
      if (base == null) {
        put(part, parentOf(ours));
      } else {
        split(part, true);
      }
    } else if (base != null && ourRelease.equals(releaseOf(base))) {
      put(part, sectionLike(ours.parent, theirRelease));
    } else if (base != null && theirRelease.equals(releaseOf(base))) {
      put(part, sectionLike(theirs.parent, ourRelease));
    } else if (ours.isPending() != theirs.isPending()) {
      put(part, parentOf(ours.isPending() ? theirs : ours));
    } else {
      // Two releases may both have shipped it, as a patch and the next minor do.
      split(part, !headingsAbove(ours).equals(headingsAbove(theirs)));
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
      put(copy, parentOf(copy.any()));
    }
  }

  /** The section of {@code release} that has the heading of {@code model}, made if need be. */
  private MergedPart sectionLike(@Nullable Part model, MergedPart release) {
    if (model == null || model.kind == Kind.RELEASE) {
      return release;
    }
    if (!model.isHeading()) {
      return mergedOf(model);
    }
    MergedPart parent = sectionLike(model.parent, release);
    List<MergedPart> known = new ArrayList<>(parent.children);
    parent.any().children.forEach(child -> known.add(mergedOf(child)));
    for (MergedPart section : known) {
      if (section.any().key.equals(model.key)) {
        return section;
      }
    }
    MergedPart section = new MergedPart(null, null, model);
    put(section, parent);
    return section;
  }

  /** Drops what was deleted, unless the other side still needs it. Returns whether it stays. */
  private boolean prune(MergedPart part) {
    unvisited -= part.children.size();
    part.children.removeIf(child -> !prune(child));
    boolean needed = !part.children.isEmpty();
    if (!part.isDeleted()) {
      boolean emptied = part.base == null && !needed && !part.any().children.isEmpty();
      return !(emptied && part.kind() == Kind.SECTION);
    }
    boolean edited = part.isEditedIn(part.any());
    // A section and the pending release come and go with their entries.
    boolean revives =
        part.kind() == Kind.SECTION || (part.kind() == Kind.RELEASE && part.any().isPending());
    part.disputed = needed ? !revives : edited;
    return needed || edited;
  }

  /** The pending heading's version and link went to the release that was made from it. */
  private void renameRevivedPending(MergedPart file) {
    for (MergedPart part : file.children) {
      Release release = part.any().release;
      ReleaseHeading heading = release == null ? null : release.heading();
      if (release != null
          && heading != null
          && part.isDeleted()
          && !part.disputed
          && (heading.version() != null || heading.link() != null)) {
        Span title = release.sections().get(0).titleSpan();
        part.text = Edits.apply(part.any().text, List.of(new Edit(title, "Unreleased")));
      }
    }
  }

  private static String headingsAbove(Part part) {
    Part parent = part.parent;
    return parent == null || parent.kind == Kind.RELEASE ? "" : headingsAbove(parent) + parent.key;
  }

  private MergedPart mergedOf(@Nullable Part part) {
    return Objects.requireNonNull(merged.get(part));
  }

  private MergedPart parentOf(Part part) {
    return mergedOf(part.parent);
  }

  private @Nullable MergedPart releaseOf(Part part) {
    Part outer = part;
    while (outer != null && outer.kind != Kind.RELEASE) {
      outer = outer.parent;
    }
    return merged.get(outer);
  }
}
