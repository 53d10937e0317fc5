package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the workspace's folders are searched for changelogs. */
class IndexTest {
  private static final String SENDS_EVENTS =
      "{'workspace': {'didChangeWatchedFiles': {'dynamicRegistration': true}}}";

  @TempDir Path root;

  private Path write(String folder, String version) throws IOException {
    Path file = Files.createDirectories(root.resolve(folder)).resolve("CHANGELOG.md");
    return Files.writeString(file, "## " + version + "\n\n- A change.\n");
  }

  private static boolean knows(Editor editor, String version) {
    return editor
        .wire
        .request("workspace/symbol", Json.object("query", version))
        .toString()
        .contains(version);
  }

  private static void announce(Editor editor, Path file) {
    editor.wire.notify(
        "workspace/didChangeWatchedFiles",
        Json.object("changes", List.of(Json.object("uri", file.toUri(), "type", 2))));
  }

  @Test
  void savingAndFileEventsReadOnlyTheFilesThatTheyName() throws Exception {
    Path first = write("first", "1.0.0");
    try (Editor editor = new Editor(Wire.inProcess(), root, SENDS_EVENTS, "{}")) {
      Editor.Buffer buffer = editor.open("CHANGELOG.md", "## Unreleased\n");
      Editor.eventually(() -> knows(editor, "1.0.0"));

      write("unannounced", "2.0.0");
      editor.wire.notify("textDocument/didSave", Json.object("textDocument", buffer.id()));
      announce(editor, write("node_modules/other", "3.0.0"));
      announce(editor, write("announced", "4.0.0"));
      Editor.eventually(() -> knows(editor, "4.0.0"));
      Files.delete(first);
      announce(editor, first);
      Editor.eventually(() -> !knows(editor, "1.0.0"));
      assertThat(knows(editor, "2.0.0")).as("only a search would find it").isFalse();
      assertThat(knows(editor, "3.0.0")).as("a search would skip it").isFalse();
    }
  }

  @Test
  void withoutFileEventsANewChangelogIsFoundWhileTheIndexIsInUse() throws Exception {
    write("first", "1.0.0");
    try (Editor editor = Editor.in(root)) {
      Editor.eventually(() -> knows(editor, "1.0.0"));
      write("second", "2.0.0");
      Editor.eventually(() -> knows(editor, "2.0.0"));
    }
  }
}
