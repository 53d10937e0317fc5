package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.Run;
import changelogls.config.Json;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What could not be read never looks clean, in the editor or on the command line. */
class UnreadableFilesTest {
  private static final String CLEAN =
      """
      ## Unreleased

      - Fixed a leak. (#8, @ada) [SIG Node]
      """;

  @TempDir Path root;

  private Run check() throws IOException {
    Files.writeString(root.resolve("CHANGELOG.md"), CLEAN);
    return Run.in(root, "check");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \r\n", "\uFEFF"})
  void anEmptySettingsFileIsNoMistake(String empty) throws IOException {
    Files.writeString(root.resolve(".changelog-ls.json"), empty);
    assertThat(check().exitCode()).isZero();
    try (Editor editor = Editor.in(root)) {
      assertThat(editor.open("CHANGELOG.md", CLEAN.replace("Node", "node")).saved())
          .isEqualTo(CLEAN);
    }
  }

  @Test
  void aBrokenSigsFileThatNobodyNamedIsReportedWithItsLine() throws IOException {
    Files.writeString(
        root.resolve("sigs.yaml"),
        """
        sigs:
          - name: Node
           label: node
        """);
    Run run = check();
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("sigs.yaml:3:1: This file cannot be used: it is not valid YAML");
    try (Editor editor = Editor.in(root)) {
      editor.open("CHANGELOG.md", CLEAN);
      JsonObject shown =
          editor.wire.await(
              message -> String.valueOf(Json.text(message, "params.uri")).endsWith("sigs.yaml"));
      assertThat(Json.list(shown, "params.diagnostics")).hasSize(1);
      assertThat(editor.wire.awaitMethod("window/showMessage").toString()).contains("sigs.yaml:3");
    }
  }

  @Test
  void aSigsFileWhoseListIsUnusableIsReported() throws IOException {
    Files.writeString(root.resolve("sigs.yaml"), "sigs: none");
    assertThat(check().err()).contains("it has no list \"sigs\"");
  }

  @Test
  void aSigsFileAboutSomethingElseMattersOnlyIfItIsNamed() throws IOException {
    Files.writeString(root.resolve("sigs.yaml"), "signals: [HUP, TERM]");
    assertThat(check().exitCode()).isZero();
    Files.writeString(root.resolve(".changelog-ls.json"), "{\"sigs\": \"sigs.yaml\"}");
    assertThat(check().exitCode()).isEqualTo(2);
  }

  @Test
  void utf16WithoutAByteOrderMarkIsRefused() throws IOException {
    Path file = Files.writeString(root.resolve("CHANGELOG.md"), CLEAN, StandardCharsets.UTF_16LE);
    Run run = Run.in(root, "check");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("CHANGELOG.md: not UTF-8 text");
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", Files.readString(file));
      assertThat(buffer.findings()).containsExactly("1 unchecked");
      assertThat(buffer.saved()).isEqualTo(buffer.text);
      buffer.replaceAll(CLEAN);
      assertThat(buffer.findings()).isEmpty();
    }
  }
}
