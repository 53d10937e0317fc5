package changelogls.assist.navigation;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.index.FileRange;
import changelogls.index.NamedSpan;
import changelogls.index.Sighting;
import changelogls.index.Summary;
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
  public static List<FileRange> references(OpenChangelog opened, int offset) {
    return places(opened, offset, opened::allSummaries);
  }

  public static List<FileRange> highlights(OpenChangelog opened, int offset) {
    return places(opened, offset, () -> List.of(opened.summary().get()));
  }

  /** The definition of the reference-style link under the cursor. */
  public static @Nullable Span definition(OpenChangelog opened, int offset) {
    Changelog changelog = opened.changelog();
    Cursor cursor = Cursor.at(changelog, offset);
    Link link = cursor.link();
    Passage definition = link == null ? null : changelog.definitions().find(cursor.passage(), link);
    return definition == null ? null : Definitions.spanOf(changelog, definition);
  }

  private static List<FileRange> places(
      OpenChangelog opened, int offset, Supplier<List<Summary>> files) {
    Cursor cursor = Cursor.at(opened.changelog(), offset);
    NamedSpan named = NamedSpan.at(cursor.passage(), cursor.local());
    return named == null
        ? List.of()
        : Sighting.of(opened.subjectOf(named), files.get()).stream().map(Sighting::place).toList();
  }
}
