package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.assist.Refusal;
import changelogls.assist.release.NextVersions;
import changelogls.assist.release.Releasing;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Span;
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
        || selection.start() > origin + release.passages().get(0).block().contentEnd()) {
      return List.of();
    }
    List<Action> actions = new ArrayList<>();
    try {
      for (Releasing releasing : Releasing.candidates(changelog)) {
        if (releasing.pending().origin() == origin) {
          for (String version : NextVersions.of(releasing.timeline(), releasing.pending(), today)) {
            List<Edit> edits = releasing.edits(version, today, false);
            actions.add(new Action(Action.Purpose.REWRITE, "Release as " + version, edits));
          }
        }
      }
    } catch (Refusal refusal) {
      // An editor asks wherever the cursor goes, so what cannot be done is just not offered.
      return List.of();
    }
    return actions;
  }
}
