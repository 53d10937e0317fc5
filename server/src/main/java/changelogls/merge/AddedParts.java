package changelogls.merge;

import changelogls.model.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the parts that the base lacks. What both sides added counts once. */
final class AddedParts {
  private record KeyUnderParent(MergedPart parent, String key) {}

  private final Map<Part, MergedPart> merged;

  private final Map<Object, ArrayDeque<MergedPart>> ourParts = new HashMap<>();
  private final List<MergedPart> added = new ArrayList<>();

  private AddedParts(Map<Part, MergedPart> merged) {
    this.merged = merged;
  }

  /** Also enters them in {@code merged}, which must already hold the parts of the base. */
  static List<MergedPart> of(Part ours, Part theirs, Map<Part, MergedPart> merged) {
    AddedParts parts = new AddedParts(merged);
    parts.addOurs(ours);
    Set<Part> joined = new HashSet<>();
    for (Part part : parts.addTheirs(theirs)) {
      MergedPart own = Objects.requireNonNull(merged.get(part));
      if (joined.contains(part.parent)
          ? parts.join(part, parts.placeOf(part))
          : isUnique(part) && parts.join(part, contentOf(part))) {
        own.theirs = null;
        joined.add(part);
      }
    }
    parts.added.removeIf(part -> part.ours == null && part.theirs == null);
    return parts.added;
  }

  private void addOurs(Part ours) {
    for (Part part : ours.descendants()) {
      if (!merged.containsKey(part)) {
        MergedPart fresh = add(part, new MergedPart(null, part, null));
        for (Object key : List.of(placeOf(part), isUnique(part) ? contentOf(part) : part)) {
          ourParts.computeIfAbsent(key, k -> new ArrayDeque<>(1)).add(fresh);
        }
      }
    }
  }

  /** Returns those that we did not add in the same place. */
  private List<Part> addTheirs(Part theirs) {
    List<Part> alone = new ArrayList<>();
    boolean inOwnBlock = false;
    for (Part part : theirs.descendants()) {
      if (merged.containsKey(part)) {
        continue;
      }
      // Two <details> blocks need two closing tags.
      boolean closes = part.kind == PartKind.OTHER && part.text.stripLeading().startsWith("</");
      if ((closes && inOwnBlock) || !join(part, placeOf(part))) {
        alone.add(part);
        add(part, new MergedPart(null, null, part));
        inOwnBlock = !closes && (inOwnBlock || part.text.stripLeading().startsWith("<"));
      }
    }
    return alone;
  }

  private MergedPart add(Part version, MergedPart part) {
    merged.put(version, part);
    added.add(part);
    return part;
  }

  private boolean join(Part theirs, Object key) {
    ArrayDeque<MergedPart> twins = ourParts.get(key);
    while (twins != null && !twins.isEmpty()) {
      MergedPart twin = twins.remove();
      if (twin.theirs == null) {
        twin.theirs = theirs;
        merged.put(theirs, twin);
        return true;
      }
    }
    return false;
  }

  /** A line such as "Before:" is shared only if the code that it introduces is too. */
  private KeyUnderParent placeOf(Part part) {
    Part next = part.next;
    boolean introduces = part.kind == PartKind.OTHER && next != null && next.isCode;
    return new KeyUnderParent(
        Objects.requireNonNull(merged.get(part.parent)),
        next != null && introduces ? part.key + next.key : part.key);
  }

  /** An entry with other details tells of another change. */
  private static List<Object> contentOf(Part part) {
    return List.of(part.key, part.descendants().stream().map(nested -> nested.key).toList());
  }

  /** Whether equal texts in two places are one thing. "Fixed a typo" may be two changes. */
  private static boolean isUnique(Part part) {
    Entry entry = part.entry;
    return part.kind == PartKind.DEFINITION
        || (part.kind == PartKind.ENTRY
            && entry != null
            && !part.isPlaceholder()
            && (!entry.citations().isEmpty()
                || (entry.parent() == null && entry.wording().isDistinctive())));
  }
}
