package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What the server offers to each editor. The capabilities are those that matter here; {@code
 * -Dclients=FOLDER} also runs recorded {@code initialize} parameters, named as below with .json.
 */
class ClientsTest {
  private static final String ACTIONS = "'codeAction': {'codeActionLiteralSupport': {}}";
  private static final String SAVE = "'synchronization': {'willSaveWaitUntil': true}";
  private static final String RELATED = "'publishDiagnostics': {'relatedInformation': true}";
  private static final String WORKSPACE =
      "'workspace': {'workspaceEdit': {'documentChanges': true}, 'didChangeWatchedFiles': {'dynamicRegistration': true}}";
  private static final Map<String, String> CAPABILITIES =
      Map.of(
          "vscode",
              "{'textDocument': {"
                  + String.join(",", ACTIONS, SAVE, RELATED)
                  + "}, "
                  + WORKSPACE
                  + "}",
          "neovim", "{'textDocument': {" + String.join(",", ACTIONS, SAVE, RELATED) + "}}",
          "helix", "{'textDocument': {" + ACTIONS + "}, " + WORKSPACE + "}",
          "eglot",
              "{'textDocument': {" + String.join(",", ACTIONS, SAVE) + "}, " + WORKSPACE + "}");

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "vscode, true, true, true",
    "neovim, true, true, false",
    "helix, false, false, true",
    "eglot, true, false, true"
  })
  void eachEditorGetsWhatItCanUse(
      String client, boolean saves, boolean related, boolean versionedAndWatching)
      throws IOException {
    String recorded = System.getProperty("clients");
    String capabilities =
        recorded == null
            ? CAPABILITIES.get(client)
            : Json.at(
                    Wire.json(Files.readString(Path.of(recorded, client + ".json"))),
                    "capabilities")
                .toString();
    try (Editor editor = new Editor(Wire.inProcess(), root, capabilities, "{}")) {
      assertThat(Json.isTrue(editor.offered, "textDocumentSync.willSaveWaitUntil"))
          .isEqualTo(saves);
      assertThat(Json.isTrue(editor.offered, "documentFormattingProvider")).isEqualTo(!saves);
      assertThat(Json.at(editor.offered, "diagnosticProvider")).isNull();

      Editor.Buffer buffer = editor.open("CHANGELOG.md", "- a\n- $0a\n");
      JsonElement diagnostic = buffer.diagnostics().get(0);
      assertThat(Json.at(diagnostic, "relatedInformation") != null).isEqualTo(related);
      assertThat(Json.text(diagnostic, "message").contains("line 1")).isEqualTo(!related);

      JsonElement fix =
          buffer
              .ask(
                  "codeAction",
                  "range",
                  Json.at(diagnostic, "range"),
                  "context",
                  Json.object("diagnostics", List.of(diagnostic)))
              .getAsJsonArray()
              .get(0);
      assertThat(Json.list(fix, "diagnostics")).containsExactly(diagnostic);
      assertThat(Json.at(fix, "edit.documentChanges") != null).isEqualTo(versionedAndWatching);
      assertThat(editor.wire.unclaimed().toString().contains("registerCapability"))
          .isEqualTo(versionedAndWatching);
      assertThat(
              saves
                  ? buffer.saved()
                  : buffer.after(buffer.ask("formatting").getAsJsonArray().asList()))
          .isEqualTo("- a\n");
    }
  }
}
