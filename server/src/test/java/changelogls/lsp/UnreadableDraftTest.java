package changelogls.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableDraftTest {
  @TempDir Path root;

  @Test
  void theDraftHasAWarningUntilItsJsonIsCorrected() throws Exception {
    Path json = Files.writeString(root.resolve("release-notes-draft.json"), "{\"1\": {");
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer draft = editor.open("release-notes-draft.md", "- Fixed. (#1, @ada)\n");
      Editor.eventually(() -> draft.findings().equals(List.of("1 draft-drift")));
      Files.writeString(json, "{\"1\": {\"text\": \"Fixed.\", \"sigs\": [\"node\"]}}");
      Editor.eventually(() -> draft.findings().isEmpty());
    }
  }
}
