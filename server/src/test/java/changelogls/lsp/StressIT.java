package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import changelogls.GeneratedChangelogs;
import changelogls.Pathological;
import changelogls.RandomChangelogs;
import changelogls.cli.Run;
import changelogls.config.Json;
import changelogls.text.Edit;
import changelogls.workspace.Limits;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged program with a capped heap. The time limits only tell linear from quadratic. */
class StressIT {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** The largest heap that Java takes in a container with 512 MB. */
  private static final String HEAP = "358m";

  @TempDir Path root;

  @Test
  void pathologicalInputsAreCheckedAndFixed() throws Exception {
    int count = 0;
    for (var input : Pathological.inputs().values()) {
      Files.writeString(root.resolve("CHANGELOG-" + count++ + ".md"), input.get());
    }
    Run check = run("check", "--format", "json");
    assertThat(check.exitCode()).as(check.err()).isOne();
    assertThat(run("fix").exitCode()).as("refused only for the file with conflicts").isOne();
  }

  @Test
  void theServerStaysResponsiveOnPathologicalInputs() throws Exception {
    Path log = root.resolve("stderr.log");
    try (Editor editor =
        new Editor(
            Wire.to(Packaged.command(HEAP, "serve").redirectError(log.toFile()).start()),
            root,
            Editor.CAPABILITIES,
            "{}")) {
      Pathological.inputs()
          .forEach(
              (name, input) ->
                  assertTimeoutPreemptively(
                      PATIENCE, () -> useEveryFeature(editor, input.get()), name));
    }
    assertThat(Files.readString(log)).doesNotContain("\tat ");
  }

  @Test
  void aFilePastTheLimitIsRefused() throws Exception {
    String tooLarge = "larger than the limit of 6 MB or 100,000 lines";
    assertRefused("a".repeat(Limits.MAX_FILE_SIZE + 1), tooLarge);
    assertRefused("- a\n".repeat(Limits.MAX_LINES + 1), tooLarge);
    assertRefused("- a (#XXXX) (#XXXX)\n".repeat(60_000), "over the limit of 100,000 findings");
  }

  @Test
  void filesAtTheLimitsFitInASmallContainer() throws Exception {
    List<String> texts =
        List.of(
            "- a\n".repeat(Limits.MAX_LINES),
            "# 1.0\n".repeat(Limits.MAX_LINES),
            "[".repeat(Limits.MAX_FILE_SIZE),
            "a" + " <T>".repeat(Limits.MAX_FILE_SIZE / 4 - 1),
            GeneratedChangelogs.of(1, 200, 100));
    for (int i = 0; i < 2 * texts.size(); i++) {
      Files.writeString(root.resolve("CHANGELOG-" + i + ".md"), texts.get(i / 2));
    }
    ProcessBuilder check = Packaged.command("", "check");
    check.environment().put("JDK_JAVA_OPTIONS", "-XX:MaxRAM=512m");
    assertThat(run(check).exitCode()).isOne();

    try (Editor editor =
        new Editor(
            Wire.to(Packaged.command(HEAP, "serve").start()),
            Files.createDirectory(root.resolve("empty")),
            Editor.CAPABILITIES,
            "{}")) {
      for (String text : texts) {
        Editor.Buffer buffer = editor.open("CHANGELOG.md", text);
        assertThat(buffer.diagnostics().toString()).doesNotContain("not checked");
        buffer.close();
      }
    }
  }

  private void assertRefused(String text, String reason) throws Exception {
    Files.writeString(root.resolve("CHANGELOG.md"), text);
    Run check = run("check");
    assertThat(check.exitCode()).isEqualTo(2);
    assertThat(check.err()).contains("CHANGELOG.md: " + reason);

    try (Editor editor =
        new Editor(
            Wire.to(Packaged.command(HEAP, "serve").start()), root, Editor.CAPABILITIES, "{}")) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", text);
      assertThat(buffer.diagnostics()).singleElement().asString().contains(reason);
      buffer.replaceAll("- a\n- a\n");
      assertThat(buffer.findings()).containsExactly("2 duplicate-entry");
    }
  }

  @Test
  void aFileThatDoesNotFitInMemoryNeverLooksClean() throws Exception {
    try (Editor editor =
        new Editor(
            Wire.to(Packaged.command("48m", "serve").start()), root, Editor.CAPABILITIES, "{}")) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", "# 1.0\n".repeat(90_000));
      assertThat(buffer.diagnostics()).singleElement().asString().contains("ran out of memory");
      buffer.edit(Edit.insert(0, "- b\n"));
      assertThat(buffer.findings()).containsExactly("1 limit");
      buffer.replaceAll("- a\n- a\n");
      assertThat(buffer.findings()).containsExactly("2 duplicate-entry");
    }
  }

  /** A leak of 200 bytes an edit, or of 20 KB a file, would exhaust this heap. */
  @Test
  void memoryStaysFlatOverAHundredThousandEdits() throws Exception {
    Path log = root.resolve("stderr.log");
    try (Editor editor =
        new Editor(
            Wire.to(Packaged.command("32m", "serve").redirectError(log.toFile()).start()),
            root,
            Editor.CAPABILITIES,
            "{}")) {
      for (int file = 0; file < 1000; file++) {
        RandomChangelogs random = new RandomChangelogs(file);
        Editor.Buffer buffer = editor.open("CHANGELOG-" + file + ".md", random.document());
        for (int i = 0; i < 100; i++) {
          buffer.edit(random.edit(buffer.text));
        }
        buffer.ask("hover");
        buffer.saved();
        buffer.close();
        editor.wire.unclaimed().clear();
      }
    }
    assertThat(Files.readString(log)).doesNotContain("\tat ", "OutOfMemory");
  }

  private static void useEveryFeature(Editor editor, String text) {
    Editor.Buffer buffer = editor.open("CHANGELOG.md", text);
    buffer.cursor = text.length() / 2;
    buffer.edit(Edit.insert(buffer.cursor, " @a"));
    buffer.cursor += 3;
    buffer.diagnostics();
    List.of("completion", "hover", "references", "documentSymbol", "foldingRange", "documentLink")
        .forEach(buffer::ask);
    buffer.ask("willSaveWaitUntil", "reason", 1);
    JsonObject here = Json.object("line", 2, "character", 3);
    buffer.ask("codeAction", "range", Json.object("start", here, "end", here));
    buffer.close();
    editor.wire.unclaimed().clear();
  }

  private Run run(String... args) throws Exception {
    return run(Packaged.command(HEAP, args));
  }

  private Run run(ProcessBuilder command) throws Exception {
    Path log = root.resolve("stderr.log");
    Process process =
        command
            .directory(root.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .as("ends in time")
          .isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readString(log)).doesNotContain("\tat ");
    return new Run(process.exitValue(), "", Files.readString(log));
  }
}
