package changelogls.assist.navigation;

import changelogls.facts.Draft;
import changelogls.maps.Generator;
import changelogls.maps.MapFile;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.maps.NoteMap;
import changelogls.maps.YamlNode;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says whether a Kubernetes note has a map, and what the generator's next run does with it. */
public final class NoteHover {
  private NoteHover() {}

  /** The card for the number in a map. */
  public static @Nullable HoverCard inMap(MapFile file, int offset, Draft draft) {
    NoteMap map = file.mapAt(offset);
    YamlNode pr = map == null ? null : map.root().get(MapKey.PR.word());
    Draft.Note note = map == null ? null : draft.notes().get(map.number());
    if (pr == null || note == null || !pr.span().touches(offset)) {
      return null;
    }
    String author = note.author() == null ? "" : " by @" + note.author();
    HoverCard card = new HoverCard(pr.span(), "#" + note.number() + author);
    card.paragraph("In the JSON: " + note.text());
    card.paragraph(nextRun(note, draft));
    return card;
  }

  static void addTo(HoverCard card, Draft.Note note, Draft draft) {
    MapFolder.PlacedMap placed = draft.maps().deciding(note.number(), MapKey.TEXT);
    String mapped =
        placed != null
            ? "This note is mapped in " + placed.file().name() + "."
            : draft.maps().isBrokenFor(note.number())
                ? "This note's map cannot be read."
                : draft.isMapped(note)
                    ? "This note is mapped, but its map is not here."
                    : "This note has no map, so an edit here lasts only once it is saved to one.";
    card.paragraph(mapped + " " + nextRun(note, draft));
  }

  private static String nextRun(Draft.Note note, Draft draft) {
    Draft.Note next = draft.afterNextRun(note);
    if (!draft.isPublished(next)) {
      return "The next run leaves it out.";
    }
    return Generator.sections(next.kinds(), next.severalKinds(), next.actionRequired()).stream()
        .map(Generator::titleOf)
        .collect(Collectors.joining(" and ", "The next run lists it under ", "."));
  }
}
