package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.write.Gathering;
import changelogls.write.NewRelease;
import changelogls.write.Revision;
import changelogls.write.Template;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a release of the pending work, if there is any, in the form of the file's other releases.
 */
public final class Releasing {
  private final Changelog changelog;
  private final Timeline timeline;

  /** Null in a project that writes its notes when it releases. */
  private final @Nullable PlacedRelease pending;

  public Releasing(Changelog changelog, Timeline timeline, @Nullable PlacedRelease pending) {
    this.changelog = changelog;
    this.timeline = timeline;
    this.pending = pending;
  }

  static void refuseIfConflicted(Changelog changelog) throws Refusal {
    if (!changelog.conflicts().isEmpty()) {
      throw new Refusal("it has a merge conflict; resolve that first");
    }
  }

  /** Reads a version as a person gives it: {@code 1.2.0}, {@code v1.2.0} or {@code app@1.2.0}. */
  static ReleaseId idOf(String name) throws Refusal {
    ReleaseId id = ReleaseId.parse(name);
    if (id == null) {
      throw new Refusal("\"" + name + "\" is not a version; give one such as 1.2.0");
    }
    return id;
  }

  /** Whether the release would have no notes but those of its pre-releases. */
  public boolean lacksNotes() {
    return pending == null || Template.isAllThatIsIn(pending.release());
  }

  /** The pre-releases that led up to a final version, oldest first. */
  public List<Release> prereleasesOf(Version version) {
    List<Release> found = new ArrayList<>();
    for (PlacedRelease release : timeline.published()) {
      Version other = release.version();
      if (other != null
          && other.isPrerelease()
          && !version.isPrerelease()
          && other.compareNumbers(version) == 0) {
        found.add(0, release.release());
      }
    }
    return found;
  }

  /**
   * Makes the release in a revision that has reached this changelog, and returns it.
   *
   * @param dateAnyway whether to write the date even if the file's releases have none
   */
  public Release make(Revision revision, String name, LocalDate date, boolean dateAnyway)
      throws Refusal {
    Version version = idOf(name).version();
    for (PlacedRelease release : timeline.published()) {
      Version released = release.version();
      if (released != null && released.isSameAs(version)) {
        throw new Refusal("it already has " + release.name());
      }
    }
    refuseIfBehind(version, dateAnyway ? date : null);
    revision.apply(
        new NewRelease(changelog, timeline, pending, version).edits(name, date, dateAnyway));
    int index = indexOf(version, revision.changelog());
    Gathering gathering = new Gathering(revision, index);
    prereleasesOf(version).forEach(gathering::copy);
    return revision.changelog().releases().get(index);
  }

  private int indexOf(Version version, Changelog edited) throws Refusal {
    for (Release release : edited.published()) {
      Version own = release.version();
      if (own != null
          && own.isSameAs(version)
          && (timeline.published().isEmpty()
              || release.packageName().equals(timeline.packageName()))) {
        return edited.indexOf(release);
      }
    }
    throw new Refusal("a heading for " + version + " would not be read as a release here");
  }

  /** A typo in the version or the date would be written into headings and links. */
  private void refuseIfBehind(Version version, @Nullable LocalDate date) throws Refusal {
    PlacedRelease previous = timeline.predecessorOfNew(version);
    List<Version> versions =
        timeline.published().stream().map(PlacedRelease::version).filter(Objects::nonNull).toList();
    if (!versions.isEmpty() && versions.stream().allMatch(other -> other.compareTo(version) > 0)) {
      throw new Refusal(version + " is lower than every release that it has");
    }
    LocalDate previousDay = previous == null ? null : previous.day();
    if (previous != null && previousDay != null && date != null && date.isBefore(previousDay)) {
      throw new Refusal(date + " is before the date of " + previous.name());
    }
  }
}
