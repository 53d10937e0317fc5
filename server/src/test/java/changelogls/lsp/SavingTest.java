package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  private static final String TEXT =
      "## Unreleased\n- a (#1, @x) [SIG node]\n## 1.1.0\n- b (#1, @x) [SIG node]\n## 1.0.0\n- c (#1, @x) [SIG node]\n";

  @TempDir Path root;

  private static List<String> fixedEntries(Editor.Buffer buffer) {
    return buffer
        .saved()
        .lines()
        .filter(line -> line.endsWith("[SIG Node]"))
        .map(line -> line.substring(2, 3))
        .toList();
  }

  @Test
  void thePendingReleaseAndEditedOnesAreFixed() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", TEXT);
      assertThat(fixedEntries(buffer)).containsExactly("a");
      buffer.replace("- c", "- c again");
      assertThat(fixedEntries(buffer)).containsExactly("a", "c");
    }
  }

  @Test
  void passingFencesNewLineEndsAndNewDefinitionsEditNoRelease() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", TEXT);
      buffer.replace("## 1.1.0", "```\n## 1.1.0");
      buffer.replace("```\n", "");
      buffer.replaceAll((TEXT + "\n[1.1.0]: /u\n").replace("\n", "\r\n"));
      assertThat(fixedEntries(buffer)).containsExactly("a");
    }
  }

  @Test
  void inAFileThatRunsOldestFirstTheNewestIsLast() throws IOException {
    try (Editor editor = Editor.in(root)) {
      assertThat(
              fixedEntries(
                  editor.open(
                      "CHANGELOG.md",
                      "## 1.0.0\n- c (#1, @x) [SIG node]\n## 1.1.0\n- b (#1, @x) [SIG node]\n")))
          .containsExactly("b");
    }
  }

  @Test
  void aTimedSaveFixesNothing() throws IOException {
    try (Editor editor = Editor.in(root)) {
      assertThat(
              editor
                  .open("CHANGELOG.md", TEXT)
                  .ask("willSaveWaitUntil", "reason", 2)
                  .getAsJsonArray())
          .isEmpty();
    }
  }

  @Test
  void theEditorsSettingChangesTheScope() throws IOException {
    try (Editor editor = Editor.in(root, "{'fixOnSave': 'all'}")) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", TEXT);
      assertThat(fixedEntries(buffer)).containsExactly("a", "b", "c");
      editor.wire.notify(
          "workspace/didChangeConfiguration",
          Wire.json("{'settings': {'changelogLs': {'fixOnSave': 'off'}}}"));
      assertThat(fixedEntries(buffer)).isEmpty();
    }
  }

  @Test
  void theProjectsFileIsReloadedAndAMistakeInItStopsFixing() throws Exception {
    Path settings = root.resolve(".changelog-ls.json");
    try (Editor editor = Editor.in(root, "{'fixOnSave': 'off'}")) {
      Editor.Buffer buffer = editor.open("docs/CHANGELOG.md", TEXT);
      Files.writeString(settings, "{\"fixOnSave\": \"all\"}");
      Editor.eventually(() -> fixedEntries(buffer).size() == 3);

      Files.writeString(
          settings, "{\"fixOnSave\": \"all\",\n\"rules\": {\"sig-fromat\": \"off\"}}");
      JsonObject shown =
          editor.wire.await(
              message ->
                  message.toString().contains("sig-fromat")
                      && Json.at(message, "params.uri") != null);
      assertThat(Json.text(shown, "params.uri")).endsWith(".changelog-ls.json");
      assertThat(Json.text(Json.list(shown, "params.diagnostics").get(0), "range.start.line"))
          .isEqualTo("1");
      assertThat(fixedEntries(buffer)).isEmpty();
      assertThat(buffer.fixedAll()).isEqualTo(buffer.text);
    }
  }

  @Test
  void otherMarkdownIsLeftAloneUntilItIsIncluded() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("README.md", "- a\n");
      buffer.replace("- a\n", "- a\n- a\n");
      assertThat(buffer.saved()).isEqualTo(buffer.text);
      assertThat(editor.wire.unclaimed()).isEmpty();
      Files.writeString(root.resolve(".changelog-ls.json"), "{\"include\": [\"README.md\"]}");
      assertThat(buffer.findings()).containsExactly("2 duplicate-entry");
    }
  }
}
