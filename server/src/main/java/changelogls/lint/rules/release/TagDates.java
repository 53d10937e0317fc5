package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.facts.Tags;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of release-date that needs git: a date that is far from that of the release's tag. */
final class TagDates {
  /** A release is often prepared a week or two before it is tagged. A wrong month is further. */
  static final int FAR_DAYS = 25;

  /** A date that is this close to its tag's shows that the project dates releases by their tags. */
  private static final int CLOSE_DAYS = 7;

  /** How many releases on either side show the project's habit at the time. */
  private static final int NEIGHBOURS = 3;

  /** A date that is this close to its tag's after changing its month or year has a typo there. */
  private static final int TYPO_DAYS = 3;

  private TagDates() {}

  /** Returns the indexes of the releases that it has reported. */
  static Set<Integer> check(List<DatedRelease> releases, Tags tags, Findings findings) {
    Set<Integer> reported = new HashSet<>();
    for (int i = 0; !tags.days().isEmpty() && i < releases.size(); i++) {
      Long distance = distanceOf(releases.get(i), tags);
      if (distance != null
          && Math.abs(distance) >= FAR_DAYS
          && isWrong(releases, i, distance, tags)
          && !isTaggedOutOfTurn(releases.get(i), tags)) {
        reported.add(i);
        // An old tag may have been made in hindsight, so only a likely typo is a sure fault.
        boolean sure =
            i == 0 || yearsOff(releases.get(i), distance) != 0 || isSure(releases, i, tags);
        report(releases.get(i), distance, sure ? Severity.ERROR : Severity.INFORMATION, findings);
      }
    }
    return reported;
  }

  /** The days from the tagged commit to the date in the changelog; null if either is unsure. */
  private static @Nullable Long distanceOf(DatedRelease release, Tags tags) {
    LocalDate tagged = taggedOn(release, tags);
    ReleaseDate date = release.date();
    LocalDate day = release.day();
    return tagged == null || day == null || date == null || date.ambiguous()
        ? null
        : day.toEpochDay() - tagged.toEpochDay();
  }

  /** Only the releases around it can show that a date is meant to be that of its tag. */
  private static boolean isWrong(List<DatedRelease> releases, int index, long distance, Tags tags) {
    int close = 0;
    int far = 0;
    boolean olderIsClose = false;
    int end = Math.min(releases.size(), index + NEIGHBOURS + 1);
    for (int i = Math.max(0, index - NEIGHBOURS); i < end; i++) {
      Long other = i == index ? null : distanceOf(releases.get(i), tags);
      if (other != null && Math.abs(other) <= CLOSE_DAYS) {
        close++;
        olderIsClose |= i > index;
      } else if (other != null) {
        far++;
      }
    }
    DatedRelease release = releases.get(index);
    if (yearsOff(release, distance) != 0) {
      return far <= close;
    }
    // The first tags are often made in hindsight, and a release may ship long after its last
    // commit. The day of the next release may have been copied from there.
    boolean copied = index > 0 && Objects.equals(release.day(), releases.get(index - 1).day());
    return olderIsClose
        && close > 2 * far
        && (distance < 0 || copied || isSure(releases, index, tags));
  }

  /**
   * Whether the next release was tagged before this date, or just the month differs. A tag of the
   * same day as the one before it may be the same commit, published again later.
   */
  private static boolean isSure(List<DatedRelease> releases, int index, Tags tags) {
    LocalDate day = Objects.requireNonNull(releases.get(index).day());
    LocalDate tagged = Objects.requireNonNull(taggedOn(releases.get(index), tags));
    LocalDate next = index == 0 ? null : taggedOn(releases.get(index - 1), tags);
    return (next != null && next.plusDays(ReleaseDates.TIME_ZONE_DAYS).isBefore(day))
        || (Math.abs(day.getDayOfMonth() - tagged.getDayOfMonth()) <= 1
            && !tagged.equals(taggedOn(releases.get(index + 1), tags)));
  }

  private static @Nullable LocalDate taggedOn(DatedRelease release, Tags tags) {
    ReleaseId id = release.placed().release().id();
    return id == null ? null : tags.days().get(id);
  }

  /** A commit that is newer than that of a later patch was rewritten, so its day proves nothing. */
  private static boolean isTaggedOutOfTurn(DatedRelease release, Tags tags) {
    ReleaseId id = Objects.requireNonNull(release.placed().release().id());
    LocalDate tagged = Objects.requireNonNull(tags.days().get(id));
    for (Map.Entry<ReleaseId, LocalDate> other : tags.days().entrySet()) {
      Version version = other.getKey().version();
      if (other.getKey().packageName().equals(id.packageName())
          && version.isInLineOf(id.version())
          && version.compareNumbers(id.version()) > 0
          && other.getValue().isBefore(tagged)) {
        return true;
      }
    }
    return false;
  }

  /** By how many years the date must change to be its tag's; 0 if more than the year differs. */
  private static int yearsOff(DatedRelease release, long distance) {
    LocalDate day = Objects.requireNonNull(release.day());
    LocalDate tagged = day.minusDays(distance);
    int years = tagged.getYear() - day.getYear();
    return Math.abs(day.plusYears(years).toEpochDay() - tagged.toEpochDay()) <= TYPO_DAYS
        ? years
        : 0;
  }

  private static void report(
      DatedRelease release, long distance, Severity atMost, Findings findings) {
    LocalDate tagged = Objects.requireNonNull(release.day()).minusDays(distance);
    Findings.Details details =
        findings.report(
            release.span(),
            release.placed().name()
                + " is dated "
                + Math.abs(distance)
                + (distance < 0 ? " days before" : " days after")
                + " the commit that its tag points at ("
                + tagged
                + "). Correct the date.",
            atMost);
    int years = yearsOff(release, distance);
    if (years != 0) {
      details.fix(ReleaseDates.changeYear(release, years));
    } else if (release.written().equals(String.valueOf(release.day()))) {
      details.fix(Fix.changeTo(release.span(), tagged.toString()));
    }
  }
}
