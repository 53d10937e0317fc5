package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.facts.Tags;
import changelogls.lint.Findings;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The part of release-missing that needs git: a tagged version that has no released heading. */
final class UnlistedTags {
  /** A file that lacks more than one heading in this many leaves versions out on purpose. */
  private static final int HEADINGS_FOR_EACH_GAP = 30;

  /** A release that fails is tagged again at once, and its heading is renamed. */
  private static final int RETRY_DAYS = 1;

  private UnlistedTags() {}

  /**
   * Reports each such version at the heading above which its own is missing. A tag alone does not
   * show that the project wants a heading, so it is a fault only if the file once had one.
   *
   * @param lost the tags whose heading the file once had
   * @param named the versions that a heading or a link definition names
   */
  static void check(
      Changelog changelog, Tags tags, Set<String> lost, Set<Version> named, Findings findings) {
    // With several packages in one file, a tag does not show which list lacks it.
    if (changelog.timelines().size() != 1) {
      return;
    }
    Timeline timeline = changelog.timelines().get(0);
    TreeMap<Version, PlacedRelease> tagged = new TreeMap<>();
    for (PlacedRelease release : timeline.published()) {
      ReleaseId id = release.release().id();
      if (id != null && tags.days().containsKey(id)) {
        tagged.put(id.version(), release);
      }
    }
    TreeMap<Version, String> gaps = new TreeMap<>();
    for (Map.Entry<String, Tags.Unlisted> tag : tags.unlisted().entrySet()) {
      Version version = tag.getValue().version();
      if ((lost.contains(tag.getKey()) || tagged.higherKey(version) == null)
          && fitsBetween(tagged, tag.getValue(), tags)
          && named.stream().noneMatch(one -> one.includes(version) || one.covers(version))) {
        gaps.put(version, tag.getKey());
      }
    }
    for (PlacedRelease pending : timeline.pending()) {
      checkPending(pending, tags, findings);
    }
    if (gaps.isEmpty()) {
      return;
    }
    // Counted apart, so that giving the newest tag its heading does not bring old gaps to light.
    Version newest = tagged.lastKey();
    for (Map<Version, String> part : List.of(gaps.headMap(newest), gaps.tailMap(newest))) {
      if (part.size() <= 1 + tagged.size() / HEADINGS_FOR_EACH_GAP) {
        part.forEach(
            (version, name) ->
                report(version, name, lost.contains(name), tagged, timeline, findings));
      }
    }
  }

  /** Whether the tag is a release of its own among the listed ones. */
  private static boolean fitsBetween(
      NavigableMap<Version, PlacedRelease> tagged, Tags.Unlisted tag, Tags tags) {
    Version lower = tagged.lowerKey(tag.version());
    // A tag such as 1.2.0.post1 only packages 1.2.0 again.
    if (lower == null || (!lower.isPrerelease() && lower.compareNumbers(tag.version()) == 0)) {
      return false;
    }
    // A tag that is far older than the release below it belongs to a numbering that was given up.
    LocalDate below = tagged.floorEntry(lower).getValue().day();
    if (below != null && tag.day().isBefore(below.minusDays(TagDates.FAR_DAYS))) {
      return false;
    }
    Map.Entry<Version, PlacedRelease> higher = tagged.higherEntry(tag.version());
    if (alsoNames(tagged.get(lower), tag)
        || (higher != null && alsoNames(higher.getValue(), tag))) {
      return false;
    }
    return higher == null
        || !(isRetry(tag, tagged.get(lower), tags) || isRetry(tag, higher.getValue(), tags));
  }

  private static boolean isRetry(Tags.Unlisted tag, @Nullable PlacedRelease beside, Tags tags) {
    ReleaseId id = beside == null ? null : beside.release().id();
    LocalDate day = id == null ? null : tags.days().get(id);
    return id != null
        && day != null
        && id.version().isInLineOf(tag.version())
        && Math.abs(day.toEpochDay() - tag.day().toEpochDay()) <= RETRY_DAYS;
  }

  /** One heading may serve two releases, as "1.2.0, 1.2.1" does. */
  private static boolean alsoNames(@Nullable PlacedRelease release, Tags.Unlisted tag) {
    return release != null
        && release
            .release()
            .sections()
            .get(0)
            .title()
            .replace(release.name(), "")
            .contains(tag.version().toString());
  }

  private static void checkPending(PlacedRelease pending, Tags tags, Findings findings) {
    Version own = pending.version();
    for (Map.Entry<String, Tags.Unlisted> tag : tags.unlisted().entrySet()) {
      if (own != null && own.isSameAs(tag.getValue().version())) {
        findings.report(
            pending.nameSpan(),
            "The tag "
                + tag.getKey()
                + " exists, but this heading still says that the version is not released. Give it its date.");
        return;
      }
    }
  }

  private static void report(
      Version version,
      String tag,
      boolean lost,
      NavigableMap<Version, PlacedRelease> tagged,
      Timeline timeline,
      Findings findings) {
    boolean stillPending = tagged.higherKey(version) == null && !timeline.pending().isEmpty();
    PlacedRelease place =
        stillPending ? timeline.pending().get(0) : tagged.lowerEntry(version).getValue();
    findings.report(
        place.nameSpan(),
        "The tag "
            + tag
            + (lost ? " has lost its heading. " : " has no heading. ")
            + (stillPending
                ? "Add one, and move the entries that it shipped there."
                : "Add one for the release that followed " + place.name() + "."),
        lost ? Severity.ERROR : Severity.INFORMATION);
  }
}
