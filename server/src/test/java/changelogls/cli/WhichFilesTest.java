package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WhichFilesTest extends CommandFixture {
  private static final String PROCEDURE =
      """
      # Releasing

      - Press the button.
      - Press the button.
      """;
  private static final String STUB = "This has moved to [the site](https://example.org/notes).\n";

  @Test
  void aProcedureIsCheckedOnlyWhenItIsNamed() throws IOException {
    Path file = write("RELEASE.md", PROCEDURE);
    assertThat(findings(run("check", "--format", "json"))).isEmpty();
    run("fix");
    run("fix", "--only-changelogs", "RELEASE.md");
    assertThat(file).hasContent(PROCEDURE);
    assertThat(findings(run("check", "--format", "json", "RELEASE.md")))
        .containsExactly("RELEASE.md:4 duplicate-entry");
    assertThat(run("fix", "RELEASE.md").out()).contains("fixed 1 duplicate-entry");
  }

  @Test
  void showRefusesAStub() throws IOException {
    write("CHANGELOG.md", STUB);
    for (Run run : new Run[] {run("show"), run("show", "CHANGELOG.md")}) {
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("not a changelog; it only says where the changelog is");
    }
  }

  @Test
  void aCommandForOneFilePassesOverGuides() throws IOException {
    write("CHANGELOG.md", STUB);
    write("RELEASE.md", PROCEDURE);
    write("pool/CHANGELOG.md", CLEAN);
    assertThat(run("show")).isEqualTo(new Run(0, "- Fixed a leak. (#8)\n", ""));
  }

  @Test
  void otherSpellingsOfTheNameAreFound() throws IOException {
    write("History.markdown", REPEATED);
    write("RELEASENOTES.md", REPEATED);
    write("exchange-log.md", REPEATED);
    assertThat(findings(run("check", "--format", "json")))
        .containsExactly("History.markdown:4 duplicate-entry", "RELEASENOTES.md:4 duplicate-entry");
  }

  @Test
  void anotherMarkupLanguageIsRefusedInOneLine() throws IOException {
    Path file = write("CHANGES.rst", REPEATED);
    for (String command : new String[] {"check", "fix", "show"}) {
      Run run = run(command, "CHANGES.rst");
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.out() + run.err()).hasLineCount(1).contains("is not Markdown");
    }
    assertThat(file).hasContent(REPEATED);
  }
}
