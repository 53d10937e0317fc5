package changelogls.assist.actions;

import changelogls.assist.Refusal;
import changelogls.assist.release.NextVersions;
import changelogls.assist.release.Releasing;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Span;
import changelogls.write.Revision;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Offers to turn the pending release into a release, on its heading. */
public final class ReleaseActions {
  private ReleaseActions() {}

  public static List<Action> at(Changelog changelog, Span selection, LocalDate today) {
    Release release = changelog.releaseAt(selection.start());
    int origin = changelog.start(changelog.indexAt(selection.start()));
    if (release.heading() == null
        || !release.isPending()
        || selection.start() > origin + release.head().block().contentEnd()) {
      return List.of();
    }
    Timeline timeline = changelog.timelineOf(release);
    PlacedRelease pending =
        timeline.pending().stream().filter(one -> one.origin() == origin).findFirst().orElse(null);
    if (pending == null || !changelog.conflicts().isEmpty()) {
      return List.of();
    }
    List<Action> actions = new ArrayList<>();
    Releasing releasing = new Releasing(changelog, timeline, pending);
    for (String version : NextVersions.of(timeline, pending, today)) {
      try {
        if (!releasing.lacksNotes() || !releasing.prereleasesOf(new Version(version)).isEmpty()) {
          Revision revision = new Revision(changelog);
          releasing.make(revision, version, today, false);
          actions.add(
              new Action(Action.Purpose.REWRITE, "Release as " + version, revision.edits()));
        }
      } catch (Refusal ignored) {
        // An editor asks wherever the cursor goes, so what cannot be done is just not offered.
      }
    }
    return actions;
  }
}
