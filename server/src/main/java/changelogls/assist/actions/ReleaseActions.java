package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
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
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Offers to turn the pending release into a release, on its heading. */
public final class ReleaseActions {
  private ReleaseActions() {}

  public static List<Action> at(OpenChangelog opened, Span selection) {
    return at(opened.changelog(), selection, LocalDate.now(ZoneId.systemDefault()));
  }

  public static List<Action> at(Changelog changelog, Span selection, LocalDate today) {
    Release release = changelog.releaseAt(selection.start());
    int origin = changelog.start(changelog.indexAt(selection.start()));
    if (release.heading() == null
        || !release.isPending()
        || selection.start() > origin + release.head().block().contentEnd()) {
      return List.of();
    }
    List<Action> actions = new ArrayList<>();
    Timeline timeline = changelog.timelineOf(release);
    for (PlacedRelease pending : timeline.pending()) {
      if (pending.origin() == origin && changelog.conflicts().isEmpty()) {
        Releasing releasing = new Releasing(changelog, timeline, pending);
        for (String version : NextVersions.of(timeline, pending, today)) {
          offer(releasing, new Revision(changelog), version, today, actions);
        }
      }
    }
    return actions;
  }

  private static void offer(
      Releasing releasing,
      Revision revision,
      String version,
      LocalDate today,
      List<Action> actions) {
    try {
      if (!releasing.lacksNotes() || !releasing.prereleasesOf(new Version(version)).isEmpty()) {
        releasing.make(revision, version, today, false);
        actions.add(new Action(Action.Purpose.REWRITE, "Release as " + version, revision.edits()));
      }
    } catch (Refusal ignored) {
      // An editor asks wherever the cursor goes, so what cannot be done is just not offered.
    }
  }
}
