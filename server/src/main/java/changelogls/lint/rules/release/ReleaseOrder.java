package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public final class ReleaseOrder extends AbstractRule implements Rule.OnOutline {
  public ReleaseOrder() {
    super(
        "release-order",
        Severity.WARNING,
        "A release that is out of order.",
        """
        Readers and scripts expect the releases to be in order. The file may have the newest \
        release first or last. It may be sorted by version or by date, so a patch for an older \
        version is right in either place. In a file with several packages, each package has \
        its own order.""",
        """
        ## 1.3.0

        - Added import.

        ## 1.1.0

        - Added export.

        ## 1.2.0

        - Added search.
        """,
        "None: the release may be misplaced, or its version mistyped.");
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      checkPublished(timeline, findings);
      checkPending(timeline, findings);
    }
  }

  private static void checkPublished(Timeline timeline, Findings findings) {
    List<PlacedRelease> releases = timeline.published();
    List<Integer> misplaced = new ArrayList<>(0);
    Set<Version> seen = new HashSet<>();
    for (int i = 0; i < releases.size(); i++) {
      // A version's second heading is one fault, which duplicate-release reports.
      Version version = releases.get(i).version();
      boolean repeated = version != null && !seen.add(version);
      if (i > 0 && !repeated && isSurelyNewer(releases.get(i), releases.get(i - 1))) {
        misplaced.add(i);
      }
    }
    // If this many seem misplaced, the file follows an order of its own.
    if (misplaced.size() > 1 + releases.size() / 5
        || (!misplaced.isEmpty() && countsInDecimals(releases))) {
      return;
    }
    for (int i : misplaced) {
      report(timeline, releases.get(i), releases.get(i - 1), findings);
    }
  }

  /** Perl and others put 0.41 between 0.4 and 0.5. */
  private static boolean countsInDecimals(List<PlacedRelease> releases) {
    double previous = Double.MAX_VALUE;
    for (PlacedRelease release : releases) {
      String version = String.valueOf(release.version());
      if (!version.matches("\\d+\\.\\d+") || Double.parseDouble(version) >= previous) {
        return false;
      }
      previous = Double.parseDouble(version);
    }
    return true;
  }

  private static void checkPending(Timeline timeline, Findings findings) {
    if (timeline.pending().size() != 1 || timeline.published().size() < 2) {
      return;
    }
    PlacedRelease pending = timeline.pending().get(0);
    PlacedRelease newest = timeline.published().get(0);
    // An oldest-first file may keep its pending work at either end, and the notes of a coming
    // major version may stand above "HEAD".
    if (pending.version() == null
        && pending.heading().likelihood() == ReleaseHeading.Likelihood.SURE
        && !timeline.isOldestFirst()
        && pending.origin() > newest.origin()) {
      report(timeline, pending, newest, findings);
    }
  }

  private static boolean isSurelyNewer(PlacedRelease release, PlacedRelease other) {
    Version version = release.version();
    Version otherVersion = other.version();
    LocalDate day = release.day();
    LocalDate otherDay = other.day();
    boolean dated = day != null && otherDay != null;
    boolean later = day != null && otherDay != null && day.isAfter(otherDay);
    if (version == null || otherVersion == null) {
      ReleaseDate date = release.date();
      ReleaseDate otherDate = other.date();
      return version == null
          && otherVersion == null
          && date != null
          && otherDate != null
          && otherDate.isSurelyBefore(date, 0);
    }
    if (version.compareTo(otherVersion) <= 0 || !version.hasKnownOrderWith(otherVersion)) {
      return false;
    }
    // A channel such as -next is published from a branch, and merged above newer patches.
    if (!dated && otherVersion.isPrerelease() && !otherVersion.hasKnownStage()) {
      return false;
    }
    // A patch to an older line may have come later, but not that line's first release.
    boolean opensOlderLine =
        version.number(0) == otherVersion.number(0)
            && otherVersion.number(2) == 0
            && !version.isPrerelease();
    if (version.isInLineOf(otherVersion)) {
      return later || !version.isPrerelease() || version.compareNumbers(otherVersion) == 0;
    }
    return dated ? later : opensOlderLine;
  }

  private static void report(
      Timeline timeline, PlacedRelease newer, PlacedRelease older, Findings findings) {
    String side = timeline.isOldestFirst() ? "below" : "above";
    findings
        .report(
            newer.nameSpan(),
            newer.name()
                + " is newer than "
                + older.name()
                + ", so it belongs "
                + side
                + " it, unless one of them is mistyped.")
        .related(older.nameSpan(), older.name());
  }
}
