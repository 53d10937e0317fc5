package changelogls.merge;

import changelogls.model.PassageWords;
import changelogls.prose.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A part that is gone from the base, and a new one that reads like an edit of it. */
record Rewording(Part before, Part after, double score) {
  /** Entries about different changes rarely share half of their words. */
  private static final double ALIKE = 0.5;

  /** With another PR number, only a nearly equal text is a correction and not another change. */
  private static final double OTHER_NUMBER_PENALTY = 0.3;

  /** When a side rewrites a whole file, each part is compared only with this many near it. */
  private static final int REACH = 100;

  private record WordedPart(Part part, Wording words, Set<Integer> numbers) {
    WordedPart(Part part) {
      this(
          part,
          part.entry != null && part.children.isEmpty()
              ? part.entry.wording()
              : PassageWords.wording(part.text),
          part.citedNumbers());
    }

    double likeness(WordedPart other) {
      double likeness = words.likeness(other.words);
      if (numbers.isEmpty() || other.numbers.isEmpty()) {
        return likeness;
      }
      return likeness
          + (Collections.disjoint(numbers, other.numbers) ? -OTHER_NUMBER_PENALTY : ALIKE);
    }
  }

  /** The likeliest first. A part may be in several. */
  static List<Rewording> between(List<Part> gone, List<Part> come) {
    List<WordedPart> before = read(come.isEmpty() ? List.of() : gone);
    List<WordedPart> after = read(before.isEmpty() ? List.of() : come);
    List<Rewording> found = new ArrayList<>();
    for (int b = 0; b < before.size(); b++) {
      WordedPart old = before.get(b);
      int middle = (int) ((long) b * after.size() / before.size());
      for (int a = Math.max(0, middle - REACH); a < Math.min(after.size(), middle + REACH); a++) {
        WordedPart fresh = after.get(a);
        double score = old.part.kind == fresh.part.kind ? old.likeness(fresh) : 0;
        if (score >= ALIKE) {
          found.add(new Rewording(old.part, fresh.part, score));
        }
      }
    }
    found.sort(Comparator.comparingDouble(Rewording::score).reversed());
    return found;
  }

  static boolean is(Part before, Part after) {
    return new WordedPart(before).likeness(new WordedPart(after)) >= ALIKE;
  }

  private static List<WordedPart> read(List<Part> parts) {
    return parts.stream()
        .filter(
            part ->
                (part.kind == PartKind.ENTRY || part.kind == PartKind.OTHER)
                    && !part.isPlaceholder())
        .map(WordedPart::new)
        .toList();
  }
}
