package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftReviewActionsTest {
  @TempDir Path root;

  @Test
  void oneActionFixesARuleInTheWholeDraftAndSavingDoesNot() throws IOException {
    try (Editor editor = Editor.in(root)) {
      Editor.Buffer draft =
          editor.open(
              "release-notes-draft.md",
              """
              - $0Add a limit (#6, @ada) [SIG Node]
              - Fixes a leak. (#7, @ada) [SIG Node]
              """);
      assertThat(draft.saved()).isEqualTo(draft.text);
      assertThat(draft.actions())
          .containsEntry(
              "Fix all 3 entry-style findings in this file",
              """
              - Added a limit. (#6, @ada) [SIG Node]
              - Fixed a leak. (#7, @ada) [SIG Node]
              """);
    }
  }
}
