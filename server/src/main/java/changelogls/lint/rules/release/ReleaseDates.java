package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Edit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class ReleaseDates extends AbstractRule implements Rule.OnOutline {
  public ReleaseDates() {
    super(
        "release-date",
        Severity.WARNING,
        "A date that is impossible, missing, or earlier than that of the release it builds on.",
        """
        The usual mistake is to write the old year in January. A patch for an older version \
        may be dated after a newer release, and one day of difference is allowed for time \
        zones. A missing date is reported only if the releases around it have dates. On the \
        newest release it is only a hint, because that release may still be in preparation. The \
        date may stand in the heading or on a line of its own below it. A release that still \
        says "Unreleased" or `2024-03-XX` is reported once a later one is out. With git, \
        a date is also reported if it is weeks from its tag, while the releases around it agree \
        with theirs. A release may ship long after its last commit, so a later date is reported only \
        if just the month or year differs, or the next release was tagged by then. An old tag \
        may have been made in hindsight, so a difference that looks like no typo is only information, except on the newest release.""",
        """
        ## 1.1.0 - 2024-01-05

        - Added export.

        ## 1.0.0 - 2024-11-02

        - First release.
        """,
        "Offered: change the year, if that puts the date in order.");
  }

  /** How many releases on either side show whether the file gave dates at the time. */
  private static final int NEIGHBOURS = 2;

  /** People in different time zones may date one moment this far apart. */
  static final int TIME_ZONE_DAYS = 1;

  /** How soon after the release before it a release in a new year is expected. */
  private static final int NEW_YEAR_DAYS = 90;

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      List<DatedRelease> releases = new ArrayList<>();
      for (PlacedRelease release : timeline.published()) {
        releases.add(DatedRelease.of(release));
      }
      Set<Integer> blamed = TagDates.check(releases, context.facts().tags(), findings);
      for (int i = 0; i < releases.size(); i++) {
        DatedRelease release = releases.get(i);
        if (release.date() == null) {
          checkUndated(releases, i, findings);
        } else if (release.day() == null) {
          findings.report(release.span(), release.written() + " is not a real date. Correct it.");
        } else if (!blamed.contains(i)) {
          checkAgainstOlder(releases, i, blamed, findings);
        }
      }
    }
  }

  private static void checkUndated(List<DatedRelease> releases, int index, Findings findings) {
    PlacedRelease release = releases.get(index).placed();
    String remark = release.heading().remark();
    Heading heading = release.release().sections().get(0).heading();
    ReleaseHeading written = heading == null ? null : heading.release();
    if (written != null && written.pending()) {
      // "Not released" is how a project says that it skipped the version.
      if (!remark.startsWith("not released")) {
        findings.report(
            release.nameSpan(),
            release.name()
                + " still looks unreleased, though a later version is out. Give its date, or say"
                + " that it was never released.");
      }
    } else if (!isAmongDated(releases, index)) {
      return;
    } else if (remark.isEmpty()) {
      findings.report(
          release.nameSpan(),
          release.name() + " has no date, though the releases around it have one. Add it.",
          index == 0 ? Severity.HINT : Severity.ERROR);
    } else if (remark.matches("(?:\\d{3}|\\d{4,5}) \\d{1,3} \\d{1,3}")) {
      // Any other remark may be a date in some other spelling, or say why there is none.
      findings.report(
          release.nameSpan(),
          "The date of " + release.name() + " has a digit too many or too few. Correct it.");
    }
  }

  private static boolean isAmongDated(List<DatedRelease> releases, int index) {
    int from = Math.max(0, index - NEIGHBOURS);
    int to = Math.min(releases.size(), index + NEIGHBOURS + 1);
    for (int i = from; i < to; i++) {
      // Where dates have a line of their own, that line may say why there is none.
      if (i != index && releases.get(i).placed().date() == null) {
        return false;
      }
    }
    // The oldest heading often stands for all that came before, or for a day that nobody knows.
    return to - from > NEIGHBOURS && index < releases.size() - 1;
  }

  /**
   * @param blamed the releases whose dates were reported, so that each is reported once
   */
  private static void checkAgainstOlder(
      List<DatedRelease> releases, int index, Set<Integer> blamed, Findings findings) {
    DatedRelease release = releases.get(index);
    int baseIndex = baseOf(releases, index);
    if (baseIndex < 0
        || blamed.contains(baseIndex)
        || !isBefore(release, releases.get(baseIndex))) {
      return;
    }
    DatedRelease base = releases.get(baseIndex);
    if (!fitsInYear(releases, index, 1) && fitsInYear(releases, baseIndex, -1)) {
      blamed.add(baseIndex);
      report(base, " is dated after ", release, ", which builds on it.", findings)
          .fix(changeYear(base, -1));
      return;
    }
    Findings.Details details =
        report(release, " is dated before ", base, ", which it builds on.", findings);
    LocalDate corrected = Objects.requireNonNull(release.day()).plusYears(1);
    LocalDate nextDay = index == 0 ? null : releases.get(index - 1).day();
    if (!corrected.isBefore(base.day()) && (nextDay == null || !corrected.isAfter(nextDay))) {
      details.fix(changeYear(release, 1));
    }
  }

  private static boolean isBefore(DatedRelease release, DatedRelease other) {
    ReleaseDate date = release.date();
    ReleaseDate otherDate = other.date();
    return date != null && otherDate != null && date.isSurelyBefore(otherDate, TIME_ZONE_DAYS);
  }

  /** Whether the date would lie between those of its neighbours if its year were changed. */
  private static boolean fitsInYear(List<DatedRelease> releases, int index, int years) {
    LocalDate day = Objects.requireNonNull(releases.get(index).day()).plusYears(years);
    LocalDate newer = index == 0 ? LocalDate.MAX : releases.get(index - 1).day();
    LocalDate older = index + 1 < releases.size() ? releases.get(index + 1).day() : null;
    return newer != null && older != null && !day.isAfter(newer) && !day.isBefore(older);
  }

  private static Findings.Details report(
      DatedRelease wrong, String relation, DatedRelease other, String reason, Findings findings) {
    String name = other.placed().name();
    return findings
        .report(
            wrong.span(),
            wrong.placed().name()
                + relation
                + name
                + " ("
                + other.day()
                + ")"
                + reason
                + " Correct one of the dates.")
        .related(other.placed().nameSpan(), name);
  }

  static Fix changeYear(DatedRelease release, int years) {
    int old = Objects.requireNonNull(release.date()).year();
    String year = Integer.toString(old + years);
    String written = release.written().replace(Integer.toString(old), year);
    return Fix.offered("Change the year to " + year, new Edit(release.span(), written));
  }

  /** The index of the nearest older release that cannot be a later patch to another line, or -1. */
  private static int baseOf(List<DatedRelease> releases, int index) {
    DatedRelease release = releases.get(index);
    Version own = release.placed().version();
    for (int i = index + 1;
        own != null && i < Math.min(releases.size(), index + Timeline.REACH);
        i++) {
      DatedRelease other = releases.get(i);
      Version version = other.placed().version();
      if (version == null || version.compareTo(own) >= 0 || !own.hasKnownOrderWith(version)) {
        continue;
      }
      boolean opensLine =
          version.number(2) == 0 && (version.number(0) == own.number(0) || version.number(1) == 0);
      // A suffix on another version may mark a branch of its own, as in 1.0.2u.
      boolean branch =
          (own.isPrerelease() || version.isPrerelease()) && own.compareNumbers(version) != 0;
      if ((!branch && (own.isInLineOf(version) || opensLine))
          || (i == index + 1 && hasLastYearsYear(release.day(), other.day()))) {
        return i;
      }
    }
    return -1;
  }

  private static boolean hasLastYearsYear(@Nullable LocalDate day, @Nullable LocalDate previous) {
    return day != null
        && previous != null
        && day.getMonthValue() == 1
        && day.getYear() == previous.getYear()
        && day.plusYears(1).toEpochDay() - previous.toEpochDay() < NEW_YEAR_DAYS;
  }
}
