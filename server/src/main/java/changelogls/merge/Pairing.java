package changelogls.merge;

import changelogls.model.PassageWords;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds each part of the base again in one side, whether it stayed, moved or was edited. */
final class Pairing {
  /** Fewer entries under a heading with other words were more likely moved to another section. */
  private static final int MIN_ENTRIES_FOR_RENAME = 3;

  /** A line that stands under more new headings than this tells none of them from the others. */
  private static final int MAX_HOLDERS = 20;

  private final Map<Part, Part> inSide = new HashMap<>();
  private final Map<Part, Part> inBase = new HashMap<>();
  private final boolean otherSideHasPending;

  /** The surest ways come first, so that a guess never takes a part that has an exact twin. */
  Pairing(Part base, Part side, Part otherSide) {
    this.otherSideHasPending = otherSide.children.stream().anyMatch(Part::isPendingHeading);
    pair(base, side);
    List<Part> gone = unpaired(base.descendants());
    List<Part> come = unpaired(side.descendants());
    pairRenamedHeadings(gone);
    pairMoved(gone, come, part -> Objects.requireNonNull(part.parent).key + "\n" + part.key);
    pairMoved(gone, come, part -> part.key);
    List<Rewording> rewordings = Rewording.between(unpaired(gone), unpaired(come));
    for (Rewording rewording : rewordings) {
      if (mayMove(rewording.before())) {
        pairIfFree(rewording.before(), rewording.after());
      }
    }
    for (Rewording rewording : rewordings) {
      if (Objects.equals(inSide.get(rewording.before().parent), rewording.after().parent)) {
        pairIfFree(rewording.before(), rewording.after());
      }
    }
    pairReplaced(gone);
  }

  @Nullable Part inSide(Part base) {
    return inSide.get(base);
  }

  private void pair(Part base, Part side) {
    inSide.put(base, side);
    inBase.put(side, base);
    List<Part> before = base.children;
    List<Part> after = side.children;
    // Equal ends go first, so that of several equal parts the right one counts as removed.
    int head = 0;
    int most = Math.min(before.size(), after.size());
    while (head < most && before.get(head).sameAs(after.get(head))) {
      pairIfFree(before.get(head), after.get(head));
      head++;
    }
    int b = before.size();
    int a = after.size();
    while (b > head && a > head && before.get(b - 1).sameAs(after.get(a - 1))) {
      pairIfFree(before.get(--b), after.get(--a));
    }
    if (b > head && a > head) {
      pairBy(before.subList(head, b), after.subList(head, a), part -> part.key + part.text);
      pairBy(before.subList(head, b), after.subList(head, a), part -> part.key);
    }
  }

  private void pairIfFree(Part base, Part side) {
    if (!inSide.containsKey(base) && !inBase.containsKey(side)) {
      pair(base, side);
    }
  }

  private void pairBy(List<Part> before, List<Part> after, Function<Part, String> key) {
    Map<String, ArrayDeque<Part>> free = new HashMap<>();
    for (Part part : unpaired(after)) {
      free.computeIfAbsent(key.apply(part), k -> new ArrayDeque<>(1)).add(part);
    }
    for (Part part : before) {
      ArrayDeque<Part> twins = free.get(key.apply(part));
      while (twins != null && !twins.isEmpty() && !inSide.containsKey(part)) {
        pairIfFree(part, twins.remove());
      }
    }
  }

  private void pairMoved(List<Part> gone, List<Part> come, Function<Part, String> key) {
    pairBy(gone.stream().filter(Pairing::mayMove).toList(), come, key);
  }

  /**
   * The "Fixed" or the "None." of a new release is not the pending release's, and the detail of one
   * entry is not that of another.
   */
  private static boolean mayMove(Part part) {
    boolean detail =
        part.parent != null && part.parent.kind == PartKind.ENTRY && part.citedNumbers().isEmpty();
    return !part.isHeading() && !part.isPlaceholder() && !detail;
  }

  /** A heading was renamed or regrouped if most of what stood under it stands under a new one. */
  private void pairRenamedHeadings(List<Part> gone) {
    Map<Part, Map<String, List<Part>>> newHeadingsByParent = new HashMap<>();
    for (Part heading : gone) {
      Part parent = inSide.get(heading.parent);
      if (!heading.isHeading() || parent == null || inSide.containsKey(heading)) {
        continue;
      }
      Map<String, List<Part>> newHeadings =
          newHeadingsByParent.computeIfAbsent(parent, this::newHeadingsByContent);
      List<String> content = contentOf(heading);
      Map<Part, Integer> votes = new LinkedHashMap<>();
      for (String key : content) {
        List<Part> holders = newHeadings.getOrDefault(key, List.of());
        if (holders.size() <= MAX_HOLDERS) {
          holders.forEach(found -> votes.merge(found, 1, Integer::sum));
        }
      }
      votes.keySet().stream()
          .filter(
              found ->
                  2 * votes.getOrDefault(found, 0) > content.size() && mayBecome(heading, found))
          .min(Comparator.comparing(found -> !found.key.equals(heading.key)))
          .ifPresent(found -> pairIfFree(heading, found));
    }
  }

  private Map<String, List<Part>> newHeadingsByContent(Part parent) {
    Map<String, List<Part>> headings = new HashMap<>();
    for (Part heading : unpaired(parent.descendants())) {
      for (String key :
          heading.isHeading() ? new HashSet<>(contentOf(heading)) : Set.<String>of()) {
        headings.computeIfAbsent(key, k -> new ArrayList<>(1)).add(heading);
      }
    }
    return headings;
  }

  private static List<String> contentOf(Part heading) {
    return heading.descendants().stream().filter(Pairing::mayMove).map(p -> p.key).toList();
  }

  /** Making a release is no renaming: the work that others add to it afterwards is not in it. */
  private boolean mayBecome(Part before, Part after) {
    if (before.kind != after.kind || (before.isPending() && !after.isPending())) {
      return false;
    }
    if (after.isPendingHeading() && !before.isPending() && otherSideHasPending) {
      // A release that was taken back joins the pending one, and does not stand beside it.
      return false;
    }
    return before.kind != PartKind.SECTION
        || before.children.size() >= MIN_ENTRIES_FOR_RENAME
        || PassageWords.wording(before.text).likeness(PassageWords.wording(after.text)) > 0;
  }

  /** One part that took the very place of another is an edit of it, however different it is. */
  private void pairReplaced(List<Part> gone) {
    for (Part part : unpaired(gone)) {
      Part previous = inSide.get(part.previous);
      Part replacement = previous == null ? null : previous.next;
      if (replacement != null
          && part.kind != PartKind.DEFINITION
          && mayBecome(part, replacement)
          && Objects.equals(inSide.get(part.parent), replacement.parent)
          && (part.next == null
              ? replacement.next == null
              : replacement.next != null && replacement.next.equals(inSide.get(part.next)))
          && !part.citesOtherNumbersThan(replacement)
          && !part.isPlaceholder()
          && !replacement.isPlaceholder()) {
        pairIfFree(part, replacement);
      }
    }
  }

  private List<Part> unpaired(List<Part> parts) {
    List<Part> unpaired = new ArrayList<>();
    for (Part part : parts) {
      if (!inSide.containsKey(part) && !inBase.containsKey(part)) {
        unpaired.add(part);
      }
    }
    return unpaired;
  }
}
