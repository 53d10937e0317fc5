package changelogls.assist;

import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** From the name under the cursor to its other places. */
public final class Navigation {
  private Navigation() {}

  /** Across the workspace, which finds a PR's backports. */
  public static List<Place> references(Scene scene, int offset) {
    return places(scene, offset, scene::allSummaries);
  }

  public static List<Place> highlights(Scene scene, int offset) {
    return places(scene, offset, () -> List.of(scene.summary().get()));
  }

  /** The definition of the reference-style link under the cursor. */
  public static @Nullable Span definition(Scene scene, int offset) {
    Changelog changelog = scene.changelog();
    Cursor cursor = Cursor.at(changelog, offset);
    Link link = cursor == null ? null : cursor.link();
    if (cursor == null || link == null || link.hasUrl()) {
      return null;
    }
    Passage definition = changelog.definitions().find(link.target().of(cursor.source()));
    return definition == null
        ? null
        : definition.block().text().shift(Definitions.startOf(changelog, definition));
  }

  private static List<Place> places(Scene scene, int offset, Supplier<List<Summary>> files) {
    Cursor cursor = Cursor.at(scene.changelog(), offset);
    Named named = cursor == null ? null : Named.at(cursor);
    return named == null
        ? List.of()
        : Sighting.of(scene.subjectOf(named), files.get()).stream().map(Sighting::place).toList();
  }
}
