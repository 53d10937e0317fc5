package changelogls.assist;

import changelogls.text.Span;
import java.util.List;

/** Turns the pending release into a release. */
final class ReleaseActions {
  private ReleaseActions() {}

  static List<Action> at(Scene scene, Span selection) {
    return List.of();
  }
}
