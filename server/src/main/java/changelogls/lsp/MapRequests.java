package changelogls.lsp;

import changelogls.assist.navigation.HoverCard;
import changelogls.assist.navigation.NoteHover;
import changelogls.facts.Draft;
import changelogls.lsp.protocol.Convert;
import changelogls.maps.MapNames;
import changelogls.maps.NoteMap;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.text.Text;
import changelogls.workspace.document.MapVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;

/** The answers about a place in a release-notes map. */
final class MapRequests {
  private MapRequests() {}

  static @Nullable HoverCard hover(MapVersion map, int offset) {
    Draft draft = map.project().facts().draft().orElse(null);
    return draft == null ? null : NoteHover.inMap(map.report().file(), offset, draft);
  }

  /** The entries in the draft that the map at an offset is for. */
  static List<Location> entriesOf(Session session, MapVersion version, int offset) {
    NoteMap map = version.report().file().mapAt(offset);
    Path folder = MapNames.notesFolderOf(Objects.requireNonNull(version.location().path()));
    Path draft = Objects.requireNonNull(folder).resolve(MapNames.DRAFT);
    Text text = session.workspace.drafts().textOf(draft);
    if (map == null || text == null) {
      return List.of();
    }
    Changelog changelog = Changelog.parse(text);
    List<Location> places = new ArrayList<>();
    for (Release release : changelog.releases()) {
      for (Entry entry : release.entries()) {
        if (entry.parent() == null
            && entry.hasKubernetesCredit()
            && entry.citations().get(0).number() == map.number()) {
          places.add(
              new Location(
                  draft.toUri().toString(),
                  Convert.range(text, entry.span().shift(changelog.startOf(release)))));
        }
      }
    }
    return places;
  }
}
