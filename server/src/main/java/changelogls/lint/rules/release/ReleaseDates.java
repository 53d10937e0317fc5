package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.DateLine;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class ReleaseDates implements Rule.OnOutline, Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "release-date",
          Severity.WARNING,
          "A date that is impossible, missing, or earlier than that of the release it builds on.",
          """
          The usual mistake is to write the old year in January. A patch for an older version \
          may be dated after a newer release, and one day of difference is allowed for time \
          zones. A missing date is reported only if the releases around it have dates. On the \
          newest release it is only a hint, because that release may still be in preparation. A \
          date on the line below the heading is checked only for being a real day.""",
          """
          ## 1.1.0 - 2024-01-05

          - Added export.

          ## 1.0.0 - 2024-11-02

          - First release.
          """,
          "Offered: the next year, where that fits.");

  /** How many releases on either side show whether the file gave dates at the time. */
  private static final int NEIGHBOURS = 2;

  /** How soon after the release before it a release in a new year is expected. */
  private static final int NEW_YEAR_DAYS = 90;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    ReleaseHeading heading = release.heading();
    if (heading == null || heading.pending()) {
      return;
    }
    DateLine line = DateLine.of(release);
    ReleaseDate date = line == null ? heading.date() : line.date();
    if (date != null && date.value() == null) {
      Span span = date.span().shift(line == null ? 0 : release.passages().start(1));
      findings.report(span, release.slice(span) + " is not a real date. Correct it.");
    }
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      List<PlacedRelease> releases = timeline.published();
      for (int i = 0; i < releases.size(); i++) {
        PlacedRelease release = releases.get(i);
        if (release.date() != null) {
          checkAgainstOlder(releases, i, findings);
        } else if (lacksDate(releases, i)) {
          findings.report(
              release.nameSpan(),
              release.name() + " has no date, though the releases around it have one. Add it.",
              i == 0 ? Severity.HINT : Severity.ERROR);
        }
      }
    }
  }

  /** Whether the two would be in another order with day and month swapped. */
  static boolean isAmbiguous(PlacedRelease first, PlacedRelease second) {
    ReleaseDate a = first.date();
    ReleaseDate b = second.date();
    return a != null && b != null && a.year() == b.year() && (a.ambiguous() || b.ambiguous());
  }

  private static boolean lacksDate(List<PlacedRelease> releases, int index) {
    ReleaseHeading heading = releases.get(index).heading();
    int from = Math.max(0, index - NEIGHBOURS);
    int to = Math.min(releases.size(), index + NEIGHBOURS + 1);
    for (int i = from; i < to; i++) {
      if (i != index && releases.get(i).date() == null) {
        return false;
      }
    }
    // A remark may be a date in some other spelling, or say why there is none.
    return to - from > NEIGHBOURS && heading.remark().isEmpty();
  }

  private static void checkAgainstOlder(
      List<PlacedRelease> releases, int index, Findings findings) {
    PlacedRelease release = releases.get(index);
    PlacedRelease base = baseOf(releases, index);
    ReleaseDate date = release.date();
    LocalDate day = release.day();
    LocalDate baseDay = base == null ? null : base.day();
    if (base == null
        || date == null
        || day == null
        || baseDay == null
        || day.toEpochDay() + 1 >= baseDay.toEpochDay()
        || isAmbiguous(release, base)) {
      return;
    }
    Span span = date.span().shift(release.origin());
    Findings.Details details =
        findings
            .report(
                span,
                release.name()
                    + " is dated before "
                    + base.name()
                    + " ("
                    + baseDay
                    + "), which it builds on. Correct one of the dates.")
            .related(base.nameSpan(), base.name());
    LocalDate corrected = day.plusYears(1);
    LocalDate nextDay = index == 0 ? null : releases.get(index - 1).day();
    if (!corrected.isBefore(baseDay) && (nextDay == null || !corrected.isAfter(nextDay))) {
      String year = Integer.toString(corrected.getYear());
      String written =
          release.release().slice(date.span()).replace(Integer.toString(date.year()), year);
      details.fix(Fix.offered("Change the year to " + year, new Edit(span, written)));
    }
  }

  /** The nearest older release that cannot be a later patch to another line. */
  private static @Nullable PlacedRelease baseOf(List<PlacedRelease> releases, int index) {
    PlacedRelease release = releases.get(index);
    Version own = release.version();
    for (int i = index + 1;
        own != null && i < Math.min(releases.size(), index + Timeline.REACH);
        i++) {
      PlacedRelease other = releases.get(i);
      Version version = other.version();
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
        return other;
      }
    }
    return null;
  }

  private static boolean hasLastYearsYear(@Nullable LocalDate day, @Nullable LocalDate previous) {
    return day != null
        && previous != null
        && day.getMonthValue() == 1
        && day.getYear() == previous.getYear()
        && day.plusYears(1).toEpochDay() - previous.toEpochDay() < NEW_YEAR_DAYS;
  }
}
