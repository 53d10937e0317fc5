package changelogls.assist.release;

import changelogls.assist.Refusal;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.write.ReleaseEdits;
import changelogls.write.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The release that someone has asked for by name.
 *
 * @param name its version, with its package if one was given
 */
public record ReleaseRequest(Releasing releasing, String name) {
  private static final List<String> PARTS = List.of("major", "minor", "patch");

  /**
   * Finds the package and the pending release that are meant. A file without any release gets a
   * pending one first.
   *
   * @param asked such as {@code 1.2.0}, {@code app@1.2.0}, {@code minor} or {@code app@minor}
   */
  public static ReleaseRequest of(Revision revision, String asked) throws Refusal {
    Releasing.refuseIfConflicted(revision.changelog());
    if (ReleaseEdits.isBlank(revision.changelog())) {
      revision.apply(List.of(ReleaseEdits.addPending(revision.changelog(), "", "")));
    }
    Changelog changelog = revision.changelog();
    String prefix = asked.substring(0, asked.lastIndexOf('@') + 1);
    int part = PARTS.indexOf(asked.substring(prefix.length()).toLowerCase(Locale.ROOT));
    String packageName = Releasing.idOf(part < 0 ? asked : prefix + "1.0").packageName();
    List<ReleaseRequest> fitting = new ArrayList<>();
    List<ReleaseRequest> planned = new ArrayList<>();
    // A file that has no release yet may get its first one under any name.
    List<Timeline> named =
        changelog.published().isEmpty()
            ? changelog.timelines()
            : Timeline.named(changelog, packageName);
    for (Timeline timeline : named) {
      String name = part < 0 ? asked : prefix + NextVersions.after(timeline, part);
      for (PlacedRelease pending : timeline.pending()) {
        ReleaseRequest request =
            new ReleaseRequest(new Releasing(changelog, timeline, pending), name);
        fitting.add(request);
        if (isPlannedAs(pending, Releasing.idOf(name).version())) {
          planned.add(request);
        }
      }
    }
    if (fitting.size() == 1 || planned.size() == 1) {
      return (fitting.size() == 1 ? fitting : planned).get(0);
    }
    if (!fitting.isEmpty()) {
      throw new Refusal(
          "it has several pending releases; pick one in the editor, or name the version with its package");
    }
    Timeline timeline = only(named, changelog);
    return new ReleaseRequest(
        new Releasing(changelog, timeline, null),
        part < 0 ? asked : prefix + NextVersions.after(timeline, part));
  }

  /** Without a package's name, the file's main package is meant, if it made the newest release. */
  private static Timeline only(List<Timeline> named, Changelog changelog) throws Refusal {
    if (named.isEmpty()) {
      throw new Refusal(
          changelog.timelines().isEmpty()
              ? "it has no release heading; put \"## Unreleased\" above the notes"
              : "it has no releases of that package");
    }
    Timeline newest = changelog.timelineOf(changelog.current());
    if (named.size() == 1 || (named.contains(newest) && newest.packageName().isEmpty())) {
      return named.size() == 1 ? named.get(0) : newest;
    }
    throw new Refusal(
        "it has several packages; name one, as in %s@1.2.0".formatted(newest.packageName()));
  }

  private static boolean isPlannedAs(PlacedRelease pending, Version version) {
    Version planned = pending.version();
    return planned != null
        && (planned.isInDevelopment()
            ? planned.compareNumbers(version) == 0
            : planned.isSameAs(version));
  }
}
