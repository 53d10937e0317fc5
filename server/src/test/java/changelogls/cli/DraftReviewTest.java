package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
  void fixAppliesAReviewOnlyForARuleThatIsNamed() throws IOException {
    String repeated = NOTES + "- Add a limit. (#6, @ada) [SIG Node]\n";
    Path draft = write(DRAFT, repeated);
    assertThat(run("fix", "--rule", "entry-style").out()).contains("fixed 2 entry-style");
    assertThat(draft).hasContent(repeated.replace("Add ", "Added "));
    write(DRAFT, repeated);
    run("fix");
    assertThat(draft).hasContent(NOTES);
  }

  @Test
  void fixSaysWhenANamedRuleIsUnknownOrOff() throws IOException {
    Path file = write("CHANGELOG.md", NOTES);
    Run unknown = run("fix", "--rule", "entry-stile");
    assertThat(unknown.exitCode()).isEqualTo(2);
    assertThat(unknown.err()).contains("Did you mean entry-style?");
    assertThat(run("fix", "--rule", "entry-style").err()).contains("entry-style is off");
    assertThat(file).hasContent(NOTES);
  }

  @Test
  void aSettingReplacesTheDefaultInDrafts() throws IOException {
    write(DRAFT, NOTES);
    write(".changelog-ls.json", "{\"rules\": {\"entry-style\": \"off\"}}");
    assertThat(run("check").out()).doesNotContain("entry-style");
  }
}
