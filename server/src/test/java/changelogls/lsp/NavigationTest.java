package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Json;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NavigationTest {
  private static final String CHANGELOG =
      """
      <!-- BEGIN MUNGE: GENERATED_TOC -->
      - [v1.4.0](#v140)
        - [Feature](#feature)
      <!-- END MUNGE: GENERATED_TOC -->

      # v1.4.0

      ## Downloads for v1.4.0

      file | hash
      ---- | ----

      ## Feature

      - Added a *flag* <b>. ([#$09]({U}/pull/9), {by ada}) [SIG CLI]
      - Follows #9. ({pr 10}, {by bo}) [SIG CLI and Node]

      # v1.4.0-rc.1

      - Added a flag. ({pr 9}, {by Ada}) [SIG cli]
      """;

  @TempDir Path root;
  private Editor editor;

  @BeforeEach
  void start() throws IOException {
    editor = Editor.in(root);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private Editor.Buffer at(String text) {
    Editor.Buffer buffer = editor.open("CHANGELOG.md", CHANGELOG);
    buffer.cursor = text.isEmpty() ? buffer.cursor : buffer.text.indexOf(text) + 1;
    return buffer;
  }

  private static List<String> each(JsonElement array, String... paths) {
    return array.getAsJsonArray().asList().stream()
        .map(
            element ->
                Stream.of(paths)
                    .map(path -> Json.text(element, path))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private static List<String> files(Editor.Buffer buffer) {
    return each(buffer.ask("references"), "uri").stream()
        .map(uri -> uri.substring(uri.lastIndexOf('/') + 1))
        .distinct()
        .toList();
  }

  @Test
  void outlineAndFolding() {
    JsonElement outline = at("").ask("documentSymbol");
    assertThat(each(outline, "name", "detail"))
        .containsExactly("v1.4.0 2 entries", "v1.4.0-rc.1 1 entry");
    assertThat(each(Json.at(outline.getAsJsonArray().get(0), "children"), "name"))
        .containsExactly("Downloads for v1.4.0", "Feature");
    assertThat(each(at("").ask("foldingRange"), "startLine", "endLine", "kind"))
        .containsExactly("0 3 region", "5 15 null", "17 19 null", "7 10 region", "12 15 null");
  }

  @Test
  void highlightsIgnoreSpelling() {
    assertThat(each(at("").ask("documentHighlight"), "range.start.line"))
        .containsExactly("14", "15", "19");
    assertThat(each(at("@ada").ask("documentHighlight"), "range.start.line"))
        .containsExactly("14", "19");
    assertThat(each(at("CLI").ask("documentHighlight"), "range.start.line"))
        .containsExactly("14", "15", "19");
  }

  @Test
  void aPrsHoverAndReferencesFindItsBackport() throws Exception {
    Files.writeString(
        root.resolve("CHANGELOG-1.3.md"),
        Sample.expand("# v1.3.7\n- Added a flag. ({pr 9}, {by ada})\n"));
    Files.writeString(
        root.resolve("CHANGELOG-lib.md"),
        "# v2.0.0\n- Other. ([#9](https://github.com/acme/lib/pull/9))\n- More (#9)\n");
    Editor.Buffer buffer = at("");
    Editor.eventually(
        () ->
            editor
                    .wire
                    .request("workspace/symbol", Json.object("query", ""))
                    .getAsJsonArray()
                    .size()
                == 4);
    assertThat(files(buffer)).containsExactly("CHANGELOG.md", "CHANGELOG-1.3.md");
    assertThat(Json.text(buffer.ask("hover"), "contents.value"))
        .isEqualTo(
            """
            **#9**

            First shipped in v1.3.7, v1.4.0-rc.1.

            Also in:

            - v1.4.0, Feature, line 16
            - v1.4.0-rc.1, line 20
            - v1.3.7, CHANGELOG-1.3.md line 2""");
    assertThat(
            each(
                editor.wire.request("workspace/symbol", Json.object("query", "#1")),
                "name",
                "containerName"))
        .containsExactly("#10 v1.4.0");
  }

  @Test
  void changelogTextInAHoverStaysText() {
    assertThat(Json.text(at("@ada").ask("hover"), "contents.value"))
        .contains("2 entries in this file", "- v1.4.0: Added a \\*flag\\* \\<b\\>. (#9, @ada)");
  }

  @Test
  void aSigsHoverHasItsMissionAndChairs() throws IOException {
    assertThat(Json.text(at("Node").ask("hover"), "contents.value"))
        .isEqualTo("**SIG Node**\n\nLabel sig/node. 1 entry in this file.");
    Files.writeString(
        root.resolve("sigs.yaml"),
        "sigs: [{name: Node, label: node, mission_statement: 'Runs [pods](x).', leadership: {chairs: [{github: cy}]}}]");
    assertThat(Json.text(at("Node").ask("hover"), "contents.value"))
        .endsWith("Runs \\[pods\\](x).\n\nChairs: @cy");
  }

  @Test
  void theIndexFollowsTheDiskWithoutFileEventsAndSkipsOthersCode() throws Exception {
    Editor.Buffer buffer = at("");
    Files.writeString(
        Files.createDirectory(root.resolve("node_modules")).resolve("NEWS.md"), "- a (#9)");
    Files.writeString(root.resolve("CHANGES.md"), "- a (#9)");
    Editor.eventually(() -> files(buffer).equals(List.of("CHANGELOG.md", "CHANGES.md")));
    Files.move(root.resolve("CHANGES.md"), root.resolve("HISTORY.md"));
    Editor.eventually(() -> files(buffer).equals(List.of("CHANGELOG.md", "HISTORY.md")));
    Files.writeString(root.resolve("HISTORY.md"), "- a (#88)");
    Editor.eventually(() -> files(buffer).equals(List.of("CHANGELOG.md")));
  }

  @Test
  void addedFoldersAndTheNeighboursOfALooseFileAreIndexed(@TempDir Path added, @TempDir Path loose)
      throws Exception {
    Files.writeString(added.resolve("NEWS.md"), "- a (#9)");
    Files.writeString(loose.resolve("HISTORY.md"), "- a (#9)");
    editor.wire.notify(
        "workspace/didChangeWorkspaceFolders",
        Json.object("event", Json.object("added", List.of(Json.object("uri", added.toUri())))));
    Editor.Buffer buffer =
        editor.openUri(loose.resolve("CHANGES.md").toUri().toString(), "- b (#$09)");
    Editor.eventually(
        () -> Set.copyOf(files(buffer)).equals(Set.of("CHANGES.md", "HISTORY.md", "NEWS.md")));
  }

  @Test
  void definitionsAndLinks() {
    Editor.Buffer buffer =
        editor.open("CHANGELOG.md", "- a [#$01], #2, acme/lib#3 and @ada\n\n[#1]: {U}/pull/1\n");
    assertThat(each(buffer.ask("definition"), "range.start.line")).containsExactly("2");
    assertThat(each(buffer.ask("documentLink"), "target"))
        .containsExactly(
            Sample.REPOSITORY + "/pull/2",
            "https://github.com/acme/lib/pull/3",
            "https://github.com/ada");
  }

  @Test
  void aNumberChangesWithItsUrlAndAPersonEverywhere() {
    Editor.Buffer buffer = at("");
    assertThat(Json.list(buffer.ask("linkedEditingRange"), "ranges"))
        .extracting(range -> buffer.span(range).of(buffer.text))
        .containsExactly("9", "9");
    assertThat(buffer.afterWorkspaceEdit(buffer.ask("rename", "newName", "#77")))
        .isEqualTo(
            buffer.text.replaceFirst(
                Pattern.quote(Sample.expand("{pr 9}")), Sample.expand("{pr 77}")));
    buffer.cursor = buffer.text.indexOf("@ada") + 2;
    assertThat(buffer.span(buffer.ask("prepareRename")).of(buffer.text)).isEqualTo("ada");
    assertThat(buffer.afterWorkspaceEdit(buffer.ask("rename", "newName", "eve")))
        .isEqualTo(buffer.text.replaceAll("(?<=[@/])[Aa]da", "eve"));
    JsonObject bad =
        Json.object(
            "textDocument",
            buffer.id(),
            "position",
            Json.object("line", 14, "character", 25),
            "newName",
            "x)");
    assertThat(editor.wire.errorCode("textDocument/rename", bad)).isEqualTo(-32803);
  }

  @Test
  void renamingKeepsLabelsWorkingAndLeavesOtherPeopleAlone() {
    Editor.Buffer buffer =
        editor.open(
            "CHANGELOG.md",
            "- @a$0da [Ada L][@ada] [Ada](https://github.com/ada) [@ada](https://github.com/bo)\n\n[@ada]: https://github.com/ada\n[@cy]: /u\n");
    assertThat(buffer.afterWorkspaceEdit(buffer.ask("rename", "newName", "eve")))
        .isEqualTo(
            "- @eve [Ada L][@eve] [Ada](https://github.com/eve) [@ada](https://github.com/bo)\n\n[@eve]: https://github.com/eve\n[@cy]: /u\n");
    JsonObject taken =
        Json.object(
            "textDocument",
            buffer.id(),
            "position",
            Json.object("line", 0, "character", 4),
            "newName",
            "cy");
    assertThat(editor.wire.errorCode("textDocument/rename", taken)).isEqualTo(-32803);
  }

  @Test
  void aFileCountsOnceWhateverLinksLeadToIt() throws Exception {
    Files.writeString(root.resolve("CHANGELOG.md"), "- a (#9)");
    Files.writeString(root.resolve("NEWS.md"), "- a (#9)");
    Files.createSymbolicLink(root.resolve("CHANGES.md"), root.resolve("CHANGELOG.md"));
    Editor.Buffer buffer = at("");
    editor.openUri("git:/old/HISTORY.md", "- a (#9)");
    Editor.eventually(() -> files(buffer).equals(List.of("CHANGELOG.md", "NEWS.md")));
  }
}
