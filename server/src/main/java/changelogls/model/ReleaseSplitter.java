package changelogls.model;

import changelogls.model.ReleaseHeading.Certainty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Decides which headings open a release. It reads nothing but headings, so an edit that touches
 * none cannot move a release's boundary.
 */
final class ReleaseSplitter {
  /** From this level down, a version under a shallower release is one of its sections. */
  private static final int DEEP = 4;

  private record Candidate(int index, int ordinal, int level, ReleaseHeading heading) {}

  private ReleaseSplitter() {}

  /** The indexes of the passages that open a release. */
  static BitSet openings(List<Passage> passages) {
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
    int current = 0;
    for (Candidate candidate : candidates) {
      if (opens(candidate, level, sureLevel > 0, current)) {
        openings.set(candidate.index);
        current = candidate.level;
      }
    }
    return openings;
  }

  /**
   * @param level the level of this file's releases; 0 if it has none
   * @param current the level of the release that the candidate lies in; 0 before the first
   */
  private static boolean opens(Candidate candidate, int level, boolean hasSure, int current) {
    ReleaseHeading heading = candidate.heading;
    if (heading.certainty() == Certainty.SURE) {
      return current == 0 || candidate.level <= current || candidate.level < DEEP;
    }
    if (heading.pending()) {
      return current == 0 && candidate.level == level;
    }
    boolean plain = heading.certainty() == Certainty.NAMED || heading.version() == null;
    return candidate.level == level && (plain || !hasSure);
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
