package changelogls.merge;

import static changelogls.merge.MergedPart.SIDES;

import changelogls.model.Heading;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds changes that are at odds although the two sides made them in different parts. */
final class HiddenClashes {
  private HiddenClashes() {}

  /** A definition that one side deleted stays if the other side has started to use it. */
  static void keepDefinitionsInNewUse(List<MergedPart> all) {
    for (Function<MergedPart, @Nullable Part> side : SIDES) {
      Set<String> needed = new HashSet<>();
      all.forEach(
          part -> needed.addAll(onlyIn(side.apply(part), part.base, Part::definitionsUsed)));
      all.stream().filter(part -> !part.isDeleted()).forEach(part -> needed.remove(part.any().key));
      for (MergedPart part : all) {
        Part kept = side.apply(part);
        if (kept != null && needed.remove(kept.key) && !part.isEditedIn(kept)) {
          part.base = null;
        }
      }
    }
  }

  /**
   * Disputes a line that one side moved to another entry, if the other side deleted, edited, moved
   * or released it. The move reads as a deletion and an addition, which would undo that change.
   */
  static void disputeMovedLines(List<MergedPart> all) {
    for (int i = 0; i < SIDES.size(); i++) {
      Function<MergedPart, @Nullable Part> side = SIDES.get(i);
      Function<MergedPart, @Nullable Part> other = SIDES.get(1 - i);
      Set<String> taken = new HashSet<>();
      for (MergedPart part : all) {
        Part kept = other.apply(part);
        boolean stayed = kept != null && part.base != null && kept.pending == part.base.pending;
        taken.addAll(linesOnlyIn(part.base, side.apply(part), stayed ? kept : null));
      }
      for (MergedPart part : taken.isEmpty() ? List.<MergedPart>of() : all) {
        Set<String> brought = linesOnlyIn(side.apply(part), part.base, other.apply(part));
        part.disputed |= !Collections.disjoint(taken, brought);
      }
    }
  }

  private static Set<String> linesOnlyIn(
      @Nullable Part version, @Nullable Part second, @Nullable Part third) {
    Set<String> lines = onlyIn(version, second, HiddenClashes::linesOf);
    lines.removeAll(third == null || lines.isEmpty() ? Set.of() : linesOf(third));
    return lines;
  }

  /** What {@code trait} finds in one version and not in another. Either may be missing. */
  private static Set<String> onlyIn(
      @Nullable Part version, @Nullable Part other, Function<Part, Set<String>> trait) {
    if (version == null || (other != null && version.text.equals(other.text))) {
      return new HashSet<>();
    }
    Set<String> found = new HashSet<>(trait.apply(version));
    found.removeAll(other == null ? Set.of() : trait.apply(other));
    return found;
  }

  /** Headings, placeholders and code repeat without being the same thing. */
  private static Set<String> linesOf(Part part) {
    return part.isHeading() || part.isCode || part.isPlaceholder()
        ? Set.of()
        : part.text
            .lines()
            .map(Heading::wordsOf)
            .filter(words -> !words.isEmpty())
            .collect(Collectors.toSet());
  }
}
