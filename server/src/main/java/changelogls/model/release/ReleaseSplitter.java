package changelogls.model.release;

import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.release.ReleaseHeading.Likelihood;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which headings open a release. It reads nothing but headings, so an edit that touches
 * none cannot move a release's boundary.
 */
public final class ReleaseSplitter {
  /** From this level down, a version two levels below the releases is only a section. */
  private static final int DEEP = 4;

  /**
   * A heading that opens a release.
   *
   * @param index that of its passage
   * @param above the heading right above it, if that one stands over the releases
   */
  public record Start(int index, ReleaseHeading heading, @Nullable Heading above) {
    Start with(String packageName, boolean pending) {
      return new Start(index, heading.with(packageName, pending), above);
    }
  }

  private record PossibleRelease(
      int index, int ordinal, int level, ReleaseHeading heading, @Nullable Heading previous) {}

  private final List<PossibleRelease> candidates = new ArrayList<>();
  private final Set<Version> sureVersions = new HashSet<>();

  /** The first heading that is surely a version's, which shows how the file writes them. */
  private @Nullable PossibleRelease firstSure;

  /** The level of this file's releases; 0 if it has none. */
  private final int level;

  private ReleaseSplitter(List<Passage> passages) {
    int ordinal = 0;
    Heading previous = null;
    for (int i = 0; i < passages.size(); i++) {
      Heading heading = passages.get(i).heading();
      if (heading == null) {
        continue;
      }
      ReleaseHeading release = heading.release();
      if (release != null) {
        PossibleRelease candidate =
            new PossibleRelease(i, ordinal, heading.level(), release, previous);
        candidates.add(candidate);
        if (release.likelihood() == Likelihood.SURE && release.version() != null) {
          sureVersions.add(release.version());
          firstSure = firstSure == null ? candidate : firstSure;
        }
      }
      ordinal++;
      previous = heading;
    }
    level = firstSure != null ? firstSure.level : commonestLevel(candidates);
  }

  /** In the order of the text. */
  public static List<Start> starts(List<Passage> passages) {
    ReleaseSplitter splitter = new ReleaseSplitter(passages);
    List<Start> starts = new ArrayList<>();
    PossibleRelease current = null;
    for (PossibleRelease candidate : splitter.candidates) {
      Heading previous = candidate.previous;
      boolean over =
          previous != null
              && previous.level() < candidate.level
              && (current == null || previous.level() < current.level);
      if (splitter.opens(candidate, current, over)) {
        starts.add(new Start(candidate.index, candidate.heading, over ? previous : null));
        current = candidate;
      }
    }
    return HeadingContext.settle(starts);
  }

  /**
   * @param current the release that the candidate lies in; null before the first
   * @param firstOfGroup whether it stands right under a title or a package's heading
   */
  private boolean opens(
      PossibleRelease candidate, @Nullable PossibleRelease current, boolean firstOfGroup) {
    ReleaseHeading heading = candidate.heading;
    if (heading.likelihood() == Likelihood.SURE) {
      return current == null || candidate.level <= current.level || opensBelow(candidate, current);
    }
    if (heading.pending()) {
      // A branch for the next major version lists its notes above "HEAD", with no date yet.
      boolean belowComing =
          current != null
              && current.equals(firstSure)
              && current.heading.date() == null
              && candidate.ordinal == current.ordinal + 1;
      return (current == null || firstOfGroup || belowComing) && candidate.level == level;
    }
    Version version = heading.version();
    return candidate.level == level
        && (heading.likelihood() == Likelihood.NAMED
            || version == null
            || firstSure == null
            || isLikeTheOthers(heading, version, firstSure.heading));
  }

  /** "1.1.1 Security update" is a release, but "1.1.0 migration guide" is about another one. */
  private boolean isLikeTheOthers(ReleaseHeading heading, Version version, ReleaseHeading sure) {
    Version usual = sure.version();
    return usual != null
        && heading.packageName().equals(sure.packageName())
        && version.numbers().size() >= Math.max(2, Math.min(3, usual.numbers().size()))
        && !sureVersions.contains(version);
  }

  /** Whether a heading deeper than the current release's is a release too, and not its section. */
  private boolean opensBelow(PossibleRelease candidate, PossibleRelease current) {
    Version own = candidate.heading.version();
    Version outer = current.heading.version();
    if (own == null || outer == null) {
      return candidate.level <= level
          || (outer != null && outer.isSeries())
          || (own != null && candidate.level < DEEP);
    }
    // A monorepo lists its packages' versions under its own.
    boolean otherPackage = !candidate.heading.packageName().equals(current.heading.packageName());
    boolean near = candidate.level < DEEP || candidate.level <= level + 1;
    return outer.covers(own) || (near && !otherPackage && !own.equals(outer));
  }

  /** A lone candidate counts only as the file's title; further down it is a section of a draft. */
  private static int commonestLevel(List<PossibleRelease> candidates) {
    int[] votes = new int[Heading.BOLD_LINE];
    // Level 0 stands for no releases at all, and a real level needs two votes to beat it.
    votes[0] = 1;
    for (PossibleRelease candidate : candidates) {
      votes[candidate.level] += candidate.ordinal < 2 && candidate.level <= 2 ? 2 : 1;
    }
    int best = 0;
    for (int level = 1; level < votes.length; level++) {
      best = votes[level] > votes[best] ? level : best;
    }
    return best;
  }
}
