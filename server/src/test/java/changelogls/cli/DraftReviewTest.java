package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class DraftReviewTest extends CommandFixture {
  private static final String DRAFT = "release-notes-draft.md";
  private static final String NOTES =
      """
      ### Feature

      - Add a limit. (#6, @ada) [SIG Node]
      """;

  @Test
  void onlyADraftIsReviewedByDefault() throws IOException {
    write(DRAFT, NOTES);
    write("CHANGELOG.md", NOTES);
    assertThat(run("check", DRAFT).out()).contains("information", "entry-style");
    assertThat(run("check", "CHANGELOG.md").out()).doesNotContain("entry-style");
  }

  @Test
  void aSettingReplacesTheDefaultInDrafts() throws IOException {
    write(DRAFT, NOTES);
    write(".changelog-ls.json", "{\"rules\": {\"entry-style\": \"off\"}}");
    assertThat(run("check").out()).doesNotContain("entry-style");
  }
}
