package changelogls.assist;

import changelogls.text.Span;
import java.util.List;

/** The PRs merged since the last tag that have no entry. */
final class MissingEntries {
  private MissingEntries() {}

  static List<Action> actionsAt(Scene scene, Span selection) {
    return List.of();
  }
}
