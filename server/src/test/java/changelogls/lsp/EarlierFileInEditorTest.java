package changelogls.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlierFileInEditorTest {
  @TempDir Path root;

  @Test
  void aNewFileFollowsChangesToTheOneBefore() throws Exception {
    String released =
        """
        # v6.2.0

        - Fixed a leak. (#5, @ada)
        """;
    Path earlier = Files.writeString(root.resolve("CHANGELOG-6.2.md"), released);
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer file = editor.open("CHANGELOG-6.3.md", released.replace("6.2", "6.3"));
      Editor.eventually(() -> file.findings().equals(List.of("3 already-released")));
      Files.writeString(earlier, released.replace("#5", "#41"));
      Editor.eventually(() -> file.findings().isEmpty());
    }
  }
}
