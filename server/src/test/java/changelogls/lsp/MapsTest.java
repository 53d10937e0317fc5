package changelogls.lsp;

import static changelogls.NotesFolder.DRAFT;
import static changelogls.NotesFolder.DRAFT_NAME;
import static changelogls.NotesFolder.JSON;
import static changelogls.NotesFolder.JSON_NAME;
import static changelogls.NotesFolder.MAP;
import static changelogls.NotesFolder.mapName;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.NotesFolder;
import changelogls.config.Json;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapsTest {
  private static final String SAVE = "Save this note to its map and the JSON";
  private static final String CHANGES_FILES =
      Editor.CAPABILITIES.replace(
          "{'textDocument'",
          "{'workspace': {'workspaceEdit': {'documentChanges': true, 'resourceOperations': ['create', 'delete']}}, 'textDocument'");

  @TempDir Path root;
  private Editor editor;

  @BeforeEach
  void start() throws IOException {
    NotesFolder.writeTo(root);
    editor = new Editor(Wire.inProcess(), root, CHANGES_FILES, "{}");
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  /** Each action's edit, by its title. */
  private static Map<String, JsonElement> actions(Editor.Buffer buffer, String at, String... only) {
    int line =
        (int)
            buffer
                .text
                .substring(0, buffer.text.indexOf(at))
                .chars()
                .filter(c -> c == '\n')
                .count();
    JsonObject place = Json.object("line", line, "character", 3);
    Map<String, JsonElement> edits = new LinkedHashMap<>();
    for (JsonElement action :
        buffer
            .ask(
                "codeAction",
                "range",
                Json.object("start", place, "end", place),
                "context",
                Json.object("diagnostics", List.of(), "only", List.of(only)))
            .getAsJsonArray()) {
      edits.put(Json.text(action, "title"), Json.at(action, "edit"));
    }
    return edits;
  }

  private static List<JsonElement> steps(JsonElement edit) {
    return Json.list(edit, "documentChanges");
  }

  private static void apply(JsonElement step, Editor.Buffer buffer) {
    assertThat(Json.text(step, "textDocument.uri")).isEqualTo(buffer.uri);
    buffer.replaceAll(buffer.after(Json.list(step, "edits")));
  }

  private List<String> completions(String marked) {
    return editor.open(mapName(1), marked).completions().stream()
        .map(item -> Json.text(item, "label"))
        .toList();
  }

  @Test
  void onlyYamlBelowTheMapsOfReleaseNotesIsTaken() {
    String broken = "pr: [$0";
    assertThat(editor.open("release-notes/maps/old/a.yml", broken).findings())
        .containsExactly("1 map-invalid");
    for (String other : List.of("maps/a.yaml", "release-notes/a.yaml")) {
      assertThat(editor.open(other, "releasenote:\n  sigs: [$0]").completions()).isEmpty();
    }
  }

  @Test
  void completesSigsKindsAndKeysButNotInsideText() {
    assertThat(completions("releasenote:\n  sigs: [network, n$0"))
        .contains("node")
        .doesNotContain("network");
    assertThat(completions("releasenote:\n  sigs:\n  - apps\n  - api-m$0\n"))
        .containsExactly("api-machinery");
    assertThat(completions("releasenote:\r\n  kinds:\r\n    - dep$0"))
        .containsExactly("deprecation", "dependency");
    assertThat(completions("releasenote:\n  text: Done.\n  $0"))
        .contains("sigs")
        .doesNotContain("text", "pr");
    assertThat(completions("releasenote:\n  text: |\n    sigs:\n    - n$0")).isEmpty();
  }

  @Test
  void goesFromAnEntryToItsMapAndBack() throws InterruptedException {
    Editor.Buffer draft = editor.open(DRAFT_NAME, DRAFT.replace("#1", "#$01"));
    Editor.Buffer map = editor.open(mapName(1), MAP.replace("pr: 1", "pr: $01"));

    JsonElement there = draft.ask("definition").getAsJsonArray().get(0);
    assertThat(Json.text(there, "uri")).isEqualTo(map.uri);
    assertThat(map.span(Json.at(there, "range")).of(map.text)).startsWith("Promoted");
    JsonElement back = map.ask("definition").getAsJsonArray().get(0);
    assertThat(Json.text(back, "uri")).isEqualTo(draft.uri);
    assertThat(draft.span(Json.at(back, "range")).of(draft.text)).startsWith("- Promoted");

    Editor.eventually(() -> draft.ask("hover").toString().contains("is mapped in pr-1-map.yaml"));
    Editor.eventually(() -> map.ask("hover").toString().contains("lists it under Feature"));
    draft.cursor = draft.text.indexOf("#2") + 1;
    assertThat(draft.ask("hover").toString()).contains("has no map");
  }

  @Test
  void savingANoteBuildsOnUnsavedBuffersAndThenHasNothingLeftToDo() {
    Editor.Buffer draft = editor.open(DRAFT_NAME, DRAFT.replace("Beta", "GA"));
    Editor.Buffer map = editor.open(mapName(1), "# Not saved yet.\n" + MAP);
    Editor.Buffer json = editor.open(JSON_NAME, "\n\n" + JSON);

    List<JsonElement> steps = steps(actions(draft, "GA").get(SAVE));
    apply(steps.get(0), map);
    apply(steps.get(1), json);

    assertThat(map.text).isEqualTo("# Not saved yet.\n" + MAP.replace("Beta", "GA"));
    assertThat(json.text).isEqualTo("\n\n" + JSON.replace("Beta", "GA"));
    assertThat(actions(draft, "GA")).doesNotContainKey(SAVE);
  }

  @Test
  void aNewMapIsCreatedFirst() {
    Editor.Buffer draft = editor.open(DRAFT_NAME, DRAFT.replace("queues", "lists"));
    for (JsonElement edit :
        List.of(
            actions(draft, "lists").get(SAVE),
            actions(draft, "Changes", "source")
                .get("Save all edited notes to their maps and the JSON (1)"))) {
      assertThat(Json.text(steps(edit).get(0), "kind")).isEqualTo("create");
      assertThat(Json.text(steps(edit).get(0), "uri")).endsWith(mapName(2));
      assertThat(steps(edit).get(1).toString()).contains("\"version\":null", "limit for lists.");
    }
  }

  @Test
  void aNewerMapIsOverwrittenOnlyByAnActionThatSaysSo() {
    Editor.Buffer draft = editor.open(DRAFT_NAME, DRAFT);
    editor.open(mapName(1), MAP.replace("Beta", "GA"));

    assertThat(actions(draft, "Beta").keySet())
        .filteredOn(title -> title.startsWith("Save"))
        .containsExactly(SAVE + ", overwriting what they say");
  }

  @Test
  void aNoteThatOnlyItsMapPublishesCanBeDropped() throws IOException {
    Editor.Buffer draft = editor.open(DRAFT_NAME, DRAFT);
    String drop = "Drop this note and delete its map";
    assertThat(actions(draft, "Beta")).doesNotContainKey(drop);

    Files.writeString(
        root.resolve(JSON_NAME),
        JSON.replace("\"is_mapped", "\"do_not_publish\": true, \"is_mapped"));
    List<JsonElement> steps = steps(actions(draft, "Beta").get(drop));
    apply(steps.get(0), draft);
    assertThat(draft.text).doesNotContain("#1");
    assertThat(Json.text(steps.get(2), "kind")).isEqualTo("delete");
  }

  @Test
  void aFindingInAMapCanBeIgnored() {
    Editor.Buffer map = editor.open(mapName(1), MAP.replace("pr_body", "   \nnotes"));
    assertThat(map.findings()).containsExactly("7 map-invalid");
    apply(steps(actions(map, "notes").get("Ignore map-invalid here")).get(0), map);
    assertThat(map.findings()).isEmpty();
  }
}
