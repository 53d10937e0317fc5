package changelogls.assist;

import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** The changes that are offered for a selection, whether or not it has a fault. */
public final class Actions {
  private Actions() {}

  public static List<Action> at(Scene scene, Span selection) {
    List<Action> actions = new ArrayList<>();
    actions.addAll(LinkActions.at(scene, selection));
    actions.addAll(MoveActions.at(scene, selection));
    actions.addAll(SortAction.at(scene, selection));
    actions.addAll(MissingEntries.actionsAt(scene, selection));
    actions.addAll(ReleaseActions.at(scene, selection));
    return actions;
  }
}
