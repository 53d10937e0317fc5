package changelogls.assist.maps;

import changelogls.assist.Refusal;
import changelogls.assist.maps.FileChange.Operation;
import changelogls.facts.Draft;
import changelogls.lint.Context;
import changelogls.lint.rules.kubernetes.NoteDifference;
import changelogls.lint.rules.kubernetes.NoteDifference.Edited;
import changelogls.maps.Generator;
import changelogls.maps.JsonEdits;
import changelogls.maps.MapEdits;
import changelogls.maps.MapFile;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.maps.MapNames;
import changelogls.model.kubernetes.SigList;
import changelogls.text.Edit;
import changelogls.text.Lines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Collects the changes to the maps and the JSON that make entries of a draft last. */
final class NoteSaver {
  private final Context context;
  private final Draft draft;
  private final Map<Path, MapFile> changedMaps = new TreeMap<>();
  private final Map<Integer, List<Edit>> jsonEdits = new TreeMap<>();
  private @Nullable Map<String, Integer> jsonStarts;

  /** The context must have a draft. */
  NoteSaver(Context context) {
    this.context = context;
    this.draft = context.facts().draft().orElseThrow();
  }

  /** The maps first, since they are what lasts should writing stop halfway. */
  List<FileChange> changes() {
    List<FileChange> changes = new ArrayList<>();
    changedMaps.forEach(
        (path, map) -> {
          MapFile old = draft.maps().fileAt(path);
          String before = old == null ? "" : old.source();
          if (!before.equals(map.source())) {
            Operation operation = old == null ? Operation.CREATE : Operation.EDIT;
            changes.add(
                new FileChange(
                    path, operation, before, List.of(Edit.between(before, map.source()))));
          }
        });
    List<Edit> edits = jsonEdits.values().stream().flatMap(List::stream).toList();
    if (!edits.isEmpty()) {
      Path json = draft.maps().path().resolveSibling(MapNames.JSON);
      changes.add(new FileChange(json, Operation.EDIT, draft.json(), edits));
    }
    return changes;
  }

  /**
   * Saves one note, or nothing of it if it is refused.
   *
   * @param overwrite whether to save also the parts that were edited in the map or the JSON
   */
  void save(DraftEntry entry, boolean overwrite) throws Refusal {
    NoteDifference difference = entry.difference();
    refuseIfUnsafe(entry);
    JsonEdits json = jsonOf(entry.number());
    MapChanges map = new MapChanges(entry.number());
    boolean savesText = isSaved(difference.textEdited(), overwrite);
    String text = savesText ? difference.text() : difference.next().text();
    // Kubernetes' own check wants a text in every map, even one that only moves a note.
    if (savesText || draft.maps().value(entry.number(), MapKey.TEXT) == null) {
      map.set(MapKey.TEXT, (file, index) -> MapEdits.withText(file, index, text));
    }
    boolean savesSigs = isSaved(difference.sigsEdited(), overwrite);
    if (savesSigs) {
      setLabels(map, json, MapKey.SIGS, difference.sigs());
    }
    if (isSaved(entry.sectionEdited(), overwrite)) {
      saveSection(entry, map, json);
    }
    boolean updatesText = savesText || difference.textEdited() == Edited.NOWHERE;
    updateJson(difference, updatesText ? text : null, savesSigs, json);
    changedMaps.putAll(map.files);
    if (!map.files.isEmpty() || !json.edits().isEmpty()) {
      json.setSwitch("is_mapped", true);
    }
    jsonEdits.put(entry.number(), json.edits());
  }

  /**
   * Deleting its map drops a note whose pull request is marked as having none. No map can drop any
   * other note, so then there are no changes.
   */
  List<FileChange> dropping(DraftEntry entry) throws Refusal {
    MapFolder.PlacedMap placed = draft.maps().deciding(entry.number(), MapKey.TEXT);
    if (placed == null
        || !entry.difference().note().doNotPublish()
        || draft.maps().value(entry.number(), MapKey.DO_NOT_PUBLISH) != null
        || placed.file().maps().size() > 1
        || draft.maps().countFor(entry.number()) > 1) {
      return List.of();
    }
    JsonEdits json = jsonOf(entry.number());
    json.setSwitch("is_mapped", false);
    jsonEdits.put(entry.number(), json.edits());
    List<FileChange> changes = changes();
    changes.add(new FileChange(placed.path(), Operation.DELETE, placed.file().source(), List.of()));
    return changes;
  }

  private static boolean isSaved(Edited edited, boolean overwrite) {
    return edited == Edited.IN_DRAFT || (overwrite && edited != Edited.NOWHERE);
  }

  private void refuseIfUnsafe(DraftEntry entry) throws Refusal {
    int right = entry.differs() ? entry.credited().rightNumber(context) : 0;
    if (right > 0) {
      throw new Refusal("it has the text of #" + right + ", so its number may be wrong");
    }
    if (entry.difference().text().isBlank()) {
      throw new Refusal("it has no text");
    }
    if (draft.maps().isBrokenFor(entry.number())) {
      throw new Refusal("its map cannot be read");
    }
  }

  private JsonEdits jsonOf(int number) throws Refusal {
    jsonStarts = jsonStarts != null ? jsonStarts : JsonEdits.notesIn(draft.json());
    Integer start = jsonStarts.get(Integer.toString(number));
    JsonEdits note = start == null ? null : JsonEdits.ofNoteAt(draft.json(), start, number);
    if (note == null) {
      throw new Refusal("the JSON does not have it under the key \"" + number + '"');
    }
    return note;
  }

  private static void setLabels(MapChanges map, JsonEdits json, MapKey key, List<String> labels)
      throws Refusal {
    map.set(key, (file, index) -> MapEdits.withLabels(file, index, key, labels));
    json.setLabels(key.word(), labels);
  }

  private static void saveSection(DraftEntry entry, MapChanges map, JsonEdits json) throws Refusal {
    Draft.Note next = entry.difference().next();
    String section = Objects.requireNonNull(NoteDifference.sectionOf(entry.credited().entry()));
    boolean urgent = section.equals(Generator.URGENT);
    if (!urgent
        && !Generator.sections(next.kinds(), next.severalKinds(), false).contains(section)) {
      setLabels(
          map, json, MapKey.KINDS, Generator.kindsFor(section, next.kinds(), next.severalKinds()));
    }
    if (urgent != next.actionRequired() && !next.severalKinds()) {
      MapKey key = MapKey.ACTION_REQUIRED;
      map.set(key, (file, index) -> MapEdits.withSwitch(file, index, key, urgent));
      json.setSwitch(key.word(), urgent);
    }
  }

  /** The JSON has the text twice: alone, and as a whole entry with its credit and SIG list. */
  private void updateJson(
      NoteDifference difference, @Nullable String text, boolean savesSigs, JsonEdits json) {
    Draft.Note note = difference.note();
    if (text != null && !isSame(text, note.text())) {
      json.setText("text", text);
    }
    String rendered = note.renderedText();
    if (rendered == null) {
      return;
    }
    int credit = Generator.creditStart(note.markdown(), note.number());
    String start = note.markdown().substring(0, credit);
    String end = note.markdown().substring(credit);
    if (savesSigs) {
      String list = SigList.format(context.sigs().namesOf(difference.sigs()));
      end = end.substring(0, end.lastIndexOf(')') + 1) + " " + list;
    }
    json.setText(
        "markdown",
        (text == null || isSame(text, rendered) ? start : Generator.asMarkdown(text)) + end);
  }

  private static boolean isSame(String text, String other) {
    return Generator.comparable(text).equals(Generator.comparable(other));
  }

  /** One note's changes to map files, kept apart until all of them have worked. */
  private final class MapChanges {
    final Map<Path, MapFile> files = new TreeMap<>();
    private final int number;

    MapChanges(int number) {
      this.number = number;
    }

    void set(MapKey key, BiFunction<MapFile, Integer, @Nullable MapFile> change) throws Refusal {
      MapFolder.PlacedMap placed = draft.maps().deciding(number, key);
      Path path = placed != null ? placed.path() : draft.maps().usualPath(number);
      MapFile file = files.getOrDefault(path, changedMaps.get(path));
      if (file == null) {
        file = placed != null ? placed.file() : newMap(path);
      }
      MapFile changed = change.apply(file, placed != null ? placed.index() : 0);
      if (changed == null) {
        throw new Refusal(
            "the key " + key.word() + " in " + file.name() + " can only be changed by hand");
      }
      files.put(path, changed);
    }

    private MapFile newMap(Path path) throws Refusal {
      MapFile taken = draft.maps().fileAt(path);
      if (taken != null && !taken.source().isBlank()) {
        throw new Refusal(taken.name() + " already exists, but is not a map for this pull request");
      }
      return MapEdits.newFile(number, Lines.breakOf(draft.json()));
    }
  }
}
