package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Json;
import changelogls.text.Edit;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server, through its start script, over real standard input and output. */
class PackagedServerIT {
  @TempDir Path root;

  private Process start(String... args) throws IOException {
    return Packaged.command("", args).start();
  }

  @Test
  void openEditCompleteQuickFixAndSave() throws Exception {
    try (Editor editor =
        new Editor(Wire.to(start("serve", "--stdio")), root, Editor.CAPABILITIES, "{}")) {
      Editor.Buffer buffer =
          editor.open("CHANGELOG.md", "# v1.4.1\n\n- Fixed 🐛. ({pr 8}, {by ada}) [SIG Node]\n");
      assertThat(buffer.findings()).isEmpty();

      buffer.edit(
          Edit.insert(
              buffer.text.length(),
              Sample.expand("- Größe. ([#41]({U}/pull/14), @a) [SIG node]\n")));
      assertThat(buffer.findings()).containsExactly("4 reference-mismatch", "4 sig-format");

      buffer.cursor = buffer.text.lastIndexOf("@a") + 2;
      buffer.replaceAll(buffer.completed(buffer.completions().get(0)));
      buffer.cursor = buffer.text.indexOf("#41");
      buffer.replaceAll(buffer.actions("quickfix").get("Show #14"));
      assertThat(buffer.saved())
          .endsWith(Sample.expand("- Größe. ({pr 14}, {by ada}) [SIG Node]\n"));

      editor.wire.request("shutdown", new JsonObject());
      editor.wire.notify("exit", new JsonObject());
      assertThat(editor.wire.exitCode()).isZero();
    }
  }

  @Test
  void itEndsWhenItsInputCloses() throws Exception {
    Wire wire = Wire.to(start("--stdio"));
    wire.request("initialize", new JsonObject());
    wire.close();
    assertThat(wire.exitCode()).isOne();
  }

  @Test
  void itEndsWhenTheEditorDies() throws Exception {
    Process parent = new ProcessBuilder("cat").start();
    try (Wire wire = Wire.to(start("serve"))) {
      wire.request("initialize", Json.object("processId", parent.pid()));
      wire.notify("initialized", new JsonObject());
      wire.request("workspace/symbol", Json.object("query", ""));
      parent.destroy();
      assertThat(wire.exitCode()).isOne();
    }
  }
}
