package changelogls.cli;

import static changelogls.NotesFolder.DRAFT;
import static changelogls.NotesFolder.DRAFT_NAME;
import static changelogls.NotesFolder.JSON;
import static changelogls.NotesFolder.JSON_NAME;
import static changelogls.NotesFolder.MAP;
import static changelogls.NotesFolder.mapName;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.NotesFolder;
import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SaveNotesCommandTest extends CommandFixture {
  @BeforeEach
  void generate() throws IOException {
    NotesFolder.writeTo(folder);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private List<String> checked(String... more) {
    List<String> args = new ArrayList<>(List.of("check", "--format", "json"));
    args.addAll(List.of(more));
    return findings(run(args.toArray(String[]::new)));
  }

  private static void commit(TestRepository repository) {
    repository.git("add", "-A");
    repository.git("commit", "-m", "Update the notes");
  }

  private void assertSettled() {
    assertThat(run("save-notes").out()).startsWith("Saved 0 notes");
    assertThat(checked()).noneMatch(found -> found.matches(".*(draft-drift|map-invalid)"));
  }

  @Test
  void changesOnlyTheWordsThatDiffer() throws IOException {
    write(DRAFT_NAME, DRAFT.replace("Beta", "GA"));
    assertThat(checked()).containsExactly(DRAFT_NAME + ":5 draft-drift");

    Run run = run("save-notes");

    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("Saved #1. Its map had: Promoted the cache to Beta.");
    assertThat(read(mapName(1))).isEqualTo(MAP.replace("Beta", "GA"));
    assertThat(read(JSON_NAME)).isEqualTo(JSON.replace("Beta", "GA"));
    assertSettled();
  }

  @Test
  void fixingTheWholeRuleKeepsAnEditThatIsNotSaved() throws IOException {
    write(DRAFT_NAME, DRAFT.replace("Beta", "GA"));
    run("fix", "--rule", "draft-drift");
    assertThat(read(DRAFT_NAME)).contains("GA");
  }

  @Test
  void createsAMapWithTheFilesLineBreaks() throws IOException {
    write(JSON_NAME, JSON.replace("\n", "\r\n"));
    write(DRAFT_NAME, DRAFT.replace("proxy.", "proxy:\n  - it's `<a>`.").replace("\n", "\r\n"));
    run("save-notes");

    assertThat(read(mapName(3)))
        .isEqualTo(
            """
            pr: 3
            releasenote:
              text: |-
                Fixed a leak in the proxy:
                - it's `<a>`.
            """
                .replace("\n", "\r\n"));
    assertThat(read(JSON_NAME))
        .contains(
            "proxy:\\n- it's `\\u003ca\\u003e`.\"", "],\r\n    \"is_mapped\": true\r\n  }\r\n}");
    assertSettled();
  }

  @Test
  void savesAMoveAndAChangedSigList() throws IOException {
    String entry = "- Added a limit for queues. (#2, @bo) [SIG Apps]\n";
    write(DRAFT_NAME, DRAFT.replace(entry, "") + entry.replace("Apps", "Apps and CLI"));
    run("save-notes");

    assertThat(read(mapName(2))).contains("sigs: [apps, cli]", "kinds: [bug]", "limit for queues.");
    assertThat(read(JSON_NAME))
        .contains("[SIG Apps and CLI]", "[\n      \"apps\",\n      \"cli\"\n    ],");
    assertSettled();

    write(DRAFT_NAME, "## Urgent Upgrade Notes\n\n" + entry + "\n" + DRAFT.replace(entry, ""));
    run("save-notes");
    assertThat(read(mapName(2))).contains("action_required: true");
    assertSettled();
  }

  @Test
  void theDiffAppliesAndNothingIsWritten() throws IOException {
    TestRepository repository = TestRepository.create(folder);
    write(DRAFT_NAME, DRAFT.replace("Beta", "GA").replace("queues", "lists"));
    write("notes.diff", run("save-notes", "--diff").out());
    assertThat(read(JSON_NAME)).isEqualTo(JSON);
    assertThat(folder.resolve(mapName(2))).doesNotExist();

    repository.git("apply", "notes.diff");
    assertSettled();
  }

  @Test
  void anEditedMapIsKeptUnlessTheDraftIsToWin() throws IOException {
    write(mapName(1), MAP.replace("Beta", "GA"));
    for (String draft : List.of(DRAFT, DRAFT.replace("Beta", "Alpha"))) {
      write(DRAFT_NAME, draft);
      Run run = run("save-notes");
      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(run.err()).contains("#1 is not saved");
      assertThat(read(mapName(1))).contains("GA");
    }
    assertThat(run("save-notes", "--overwrite").exitCode()).isZero();
    assertThat(read(mapName(1))).contains("Alpha");
  }

  @Test
  void gitShowsThatAMapWasEditedTogetherWithTheJson() throws IOException {
    TestRepository repository = TestRepository.create(folder);
    write(mapName(1), MAP.replace("Beta", "GA"));
    write(JSON_NAME, JSON.replace("Beta", "GA"));
    assertThat(run("save-notes").err()).contains("its map is newer");
    commit(repository);
    assertThat(run("save-notes").err()).contains("its map is newer");
    assertThat(read(mapName(1))).contains("GA");
  }

  @Test
  void gitShowsThatTheDraftWasEditedTogetherWithTheJson() throws IOException {
    TestRepository repository = TestRepository.create(folder);
    write(DRAFT_NAME, DRAFT.replace("Beta", "GA"));
    write(JSON_NAME, JSON.replace("Beta", "GA"));
    commit(repository);
    assertThat(run("save-notes").exitCode()).isZero();
    assertThat(read(mapName(1))).isEqualTo(MAP.replace("Beta", "GA"));
  }

  @Test
  void leavesWhatCannotBeSavedSafely() throws IOException {
    write(mapName(1), "pr: [1\n");
    write(mapName(2), "pr: 9\n");
    write(
        DRAFT_NAME,
        DRAFT.replace("Beta", "GA").replace("queues", "lists")
            + "- Fixed two leaks. (#3, @cy) [SIG Network]\n");

    assertThat(run("save-notes", "--overwrite").err())
        .contains("cannot be read", "is not a map for this pull request", "different texts");
    assertThat(read(JSON_NAME)).isEqualTo(JSON);
    assertThat(read(mapName(2))).isEqualTo("pr: 9\n");
  }

  @Test
  void saysThatAMappedNoteIsPublishedDespiteItsMark() throws IOException {
    write(JSON_NAME, JSON.replace("\"is_mapped", "\"do_not_publish\": true, \"is_mapped"));
    assertThat(run("check").out()).contains("the generator publishes it because it has a map");
  }

  @Test
  void checkAndFixTakeMapsAndNoOtherYaml() throws IOException {
    write("maps/world.yaml", "pr: [\n");
    write(mapName(8), "pr: 8\n");
    write(mapName(3), "pr: 3\nreleasenote:\n  text: Fix a leak in the proxy\n");
    assertThat(checked("release-notes/maps")).contains(mapName(8) + ":1 map-invalid");

    run("fix", "--rule", "entry-style", mapName(3));
    assertThat(checked()).containsExactly(mapName(8) + ":1 map-invalid");

    write(".changelog-ls.json", "{\"rules\": {\"map-invalid\": \"off\"}}");
    assertThat(checked()).isEmpty();
  }

  @Test
  void sinceReportsOnlyWhatIsNewInMaps() throws IOException {
    write(mapName(8), "pr: 8\n");
    TestRepository.create(folder);
    write(mapName(8), "# Still wanted.\npr: 8\n");
    write(mapName(9), "pr: 9\n");
    assertThat(checked("--since", "HEAD")).containsExactly(mapName(9) + ":1 map-invalid");
  }
}
