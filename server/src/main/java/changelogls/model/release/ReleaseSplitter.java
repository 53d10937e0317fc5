package changelogls.model.release;

import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.release.ReleaseHeading.Certainty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which headings open a release. It reads nothing but headings, so an edit that touches
 * none cannot move a release's boundary.
 */
public final class ReleaseSplitter {
  /** From this level down, a version under a shallower release is one of its sections. */
  private static final int DEEP = 4;

  private record Candidate(int index, int ordinal, int level, ReleaseHeading heading) {}

  private ReleaseSplitter() {}

  /** The indexes of the passages that open a release. */
  public static BitSet openings(List<Passage> passages) {
    List<Candidate> candidates = new ArrayList<>();
    int ordinal = 0;
    for (int i = 0; i < passages.size(); i++) {
      Heading heading = passages.get(i).heading();
      if (heading != null && heading.release() != null) {
        candidates.add(new Candidate(i, ordinal, heading.level(), heading.release()));
      }
      ordinal += heading == null ? 0 : 1;
    }
    int sureLevel = sureLevel(candidates);
    int level = sureLevel > 0 ? sureLevel : commonestLevel(candidates);
    BitSet openings = new BitSet();
    Candidate current = null;
    for (Candidate candidate : candidates) {
      if (opens(candidate, level, sureLevel > 0, current)) {
        openings.set(candidate.index);
        current = candidate;
      }
    }
    return openings;
  }

  /**
   * @param level the level of this file's releases; 0 if it has none
   * @param current the release that the candidate lies in; null before the first
   */
  private static boolean opens(
      Candidate candidate, int level, boolean hasSure, @Nullable Candidate current) {
    ReleaseHeading heading = candidate.heading;
    if (heading.certainty() == Certainty.SURE) {
      return current == null
          || candidate.level <= current.level
          || opensBelow(candidate, current, level);
    }
    if (heading.pending()) {
      return current == null && candidate.level == level;
    }
    boolean plain = heading.certainty() == Certainty.NAMED || heading.version() == null;
    return candidate.level == level && (plain || !hasSure);
  }

  /** Whether a heading deeper than the current release's is a release too, and not its section. */
  private static boolean opensBelow(Candidate candidate, Candidate current, int level) {
    Version own = candidate.heading.version();
    Version outer = current.heading.version();
    if (own == null || outer == null) {
      return candidate.level <= level
          || (outer != null && outer.isSeries())
          || (own != null && candidate.level < DEEP);
    }
    // A monorepo lists its packages' versions under its own.
    boolean otherPackage = !candidate.heading.product().equals(current.heading.product());
    return outer.covers(own)
        || (candidate.level < DEEP && !otherPackage && !own.key().equals(outer.key()));
  }

  private static int sureLevel(List<Candidate> candidates) {
    for (Candidate candidate : candidates) {
      if (candidate.heading.certainty() == Certainty.SURE && candidate.heading.version() != null) {
        return candidate.level;
      }
    }
    return 0;
  }

  /** A lone candidate counts only as the file's title; further down it is a section of a draft. */
  private static int commonestLevel(List<Candidate> candidates) {
    int[] votes = new int[Heading.BOLD_LINE];
    votes[0] = 1;
    for (Candidate candidate : candidates) {
      votes[candidate.level] += candidate.ordinal < 2 && candidate.level <= 2 ? 2 : 1;
    }
    int best = 0;
    for (int level = 1; level < votes.length; level++) {
      best = votes[level] > votes[best] ? level : best;
    }
    return best;
  }
}
