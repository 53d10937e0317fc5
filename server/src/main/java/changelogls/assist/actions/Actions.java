package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.assist.release.MissingEntries;
import changelogls.text.Span;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** The changes that are offered for a selection, whether or not it has a fault. */
public final class Actions {
  private Actions() {}

  public static List<Action> at(OpenChangelog opened, Span selection) {
    List<Action> actions = new ArrayList<>();
    actions.addAll(LinkActions.at(opened, selection));
    actions.addAll(MoveActions.at(opened, selection));
    actions.addAll(SortAction.at(opened, selection));
    actions.addAll(MissingEntries.actionsAt(opened, selection));
    actions.addAll(
        ReleaseActions.at(opened.changelog(), selection, LocalDate.now(ZoneId.systemDefault())));
    return actions;
  }
}
