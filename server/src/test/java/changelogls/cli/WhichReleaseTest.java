package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.terminal.OutputTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code show} and {@code release} find the release that their argument names. */
class WhichReleaseTest extends CommandFixture {
  private static final String ONE_PACKAGE =
      """
      # %s

      ## Unreleased

      - Added search.

      ## %s

      - Fixed %s.
      """;
  private static final String TWO_PACKAGES =
      """
      # app

      ## Unreleased

      - Added search.

      ## 1.0.0

      - Began the app.

      # cli

      ## Unreleased

      - Added colours.

      ## 1.0.0

      - Began the tool.
      """;

  @Test
  void findsAPackageByItsTitleOrFolder() throws IOException {
    write("tools/CHANGELOG.md", ONE_PACKAGE.formatted("@acme/cli", "2.29.0", "a flag"));
    write("web/CHANGELOG.md", ONE_PACKAGE.formatted("Changelog", "2.29.0", "a page"));

    assertThat(run("show", "@acme/cli@2.29.0").out()).isEqualToIgnoringNewLines("- Fixed a flag.");
    assertThat(run("show", "web-v2.29.0").out()).isEqualToIgnoringNewLines("- Fixed a page.");
    assertThat(run("show", "@other/cli@2.29.0").exitCode()).isEqualTo(2);
    assertThat(run("release", "@acme/cli@2.30.0", "tools").exitCode()).isZero();
    assertThat(run("show", "2.30.0").out()).isEqualToIgnoringNewLines("- Added search.");
  }

  @Test
  void findsAPackageByTheHeadingAboveItsReleases() throws IOException {
    write("CHANGELOG.md", TWO_PACKAGES);

    assertThat(run("show", "cli@1.0.0").out()).isEqualToIgnoringNewLines("- Began the tool.");
    assertThat(run("show", "cli@unreleased").out()).isEqualToIgnoringNewLines("- Added colours.");
    assertThat(run("show", "1.0.0").err()).contains("as in app@1.0.0");
    assertThat(run("release", "1.1.0").exitCode()).isEqualTo(2);
    assertThat(run("release", "cli@1.1.0").exitCode()).isZero();
    assertThat(run("show", "1.1.0").out()).isEqualToIgnoringNewLines("- Added colours.");
  }

  @Test
  void aVersionWithoutItsLastZeroIsTheSameVersion() throws IOException {
    write("CHANGELOG.md", ONE_PACKAGE.formatted("Changelog", "1.2.0", "a leak"));

    assertThat(run("release", "1.2").err()).contains("already has 1.2.0");
    assertThat(run("show", "1.2").out()).isEqualToIgnoringNewLines("- Fixed a leak.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.9.0                | 1.0.0-x.7.z.92       | 1.0.0-x.7.z.92
          1.44.0/0.66.0/0.20.0 | 1.45.0/0.67.0/0.21.0 | 1.45.0/0.67.0/0.21.0
          1.44.0/0.66.0        | 1.45.0/0.67.0        | 0.67.0
          2.4.{7,8}            | 2.4.9                | 2.4.9
          """)
  void releasesAndShowsUnusualVersions(String last, String next, String asked) throws IOException {
    Path file = write("CHANGELOG.md", ONE_PACKAGE.formatted("Changelog", last, "a leak"));

    assertThat(run("release", next).exitCode()).isZero();
    assertThat(file).content().containsSubsequence("## " + next, "search", "## " + last);
    assertThat(run("show", asked).out()).isEqualToIgnoringNewLines("- Added search.");
  }

  @ParameterizedTest
  @CsvSource({
    "v1.10.0.md, Highlights, 0",
    "1.10.0-notes.md, Highlights, 0",
    "CHANGELOG.md, Announcing the release of Widget 1.10.0, 0",
    "CHANGELOG.md, Changes since 1.10.0, 2",
    "v1.9.0.md, Highlights, 2"
  })
  void findsAVersionThatOnlyTheTitleOrFileNameHas(String name, String title, int exitCode)
      throws IOException {
    String notes =
        """
        # %s

        - Added search.
        """;
    write(name, notes.formatted(title));
    assertThat(run("show", "1.10.0", name).exitCode()).isEqualTo(exitCode);
  }

  @Test
  void showSendsNoEscapeSequenceToATerminal() throws IOException {
    write("CHANGELOG.md", ONE_PACKAGE.formatted("Changelog", "1.0.0", "\u001B[2J"));

    assertThat(runOn(OutputTarget.TERMINAL, Map.of(), "show").out())
        .contains("<U+001B>[2J")
        .doesNotContain("\u001B");
    assertThat(run("show").out()).contains("\u001B[2J");
  }
}
