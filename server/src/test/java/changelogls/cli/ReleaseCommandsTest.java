package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lint.Manual;
import changelogls.lint.rules.Rules;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands {@code release}, {@code show} and {@code rules}. */
class ReleaseCommandsTest {
  private static final String CHANGELOG =
      """
      # Changelog

      ## Unreleased

      - Added search.

      ## 1.1.0 - 2024-03-02

      ### Fixed

      - Fixed a leak. [#3]

      ## 1.0.0 - 2024-01-05

      - Added export.

      [#3]: https://example.org/acme/app/pull/3
      """;

  @TempDir Path folder;

  @Test
  void releaseRewritesTheTopmostChangelog() throws IOException {
    Path file = write("CHANGELOG.md", CHANGELOG);
    Path nested = write("tools/CHANGELOG.md", CHANGELOG);
    assertThat(Run.in(folder, "release", "1.2.0", "--date", "2024-05-06").exitCode()).isZero();
    assertThat(file)
        .hasContent(CHANGELOG.replace("- Added search", "## 1.2.0 - 2024-05-06\n\n- Added search"));
    assertThat(nested).hasContent(CHANGELOG);
  }

  @Test
  void showGivesTheReleaseAsData() throws IOException {
    write(
        "CHANGELOG.md",
        """
        ## v1.2.0 - 2 Mar 2024

        ### Added

        - Search. ([#8], @ada)
          - By date.

        [#8]: https://github.com/acme/app/pull/8
        """);
    String mentions =
        """
        "references": [{"name": "#8", "number": 8, "url": "https://github.com/acme/app/pull/8"}],
        "authors": ["ada"]
        """;
    JsonObject shown =
        JsonParser.parseString(Run.in(folder, "show", "--format=json").out()).getAsJsonObject();
    assertThat(shown.remove("notes").getAsString()).isEqualTo(Run.in(folder, "show").out());
    assertThat(shown)
        .isEqualTo(
            JsonParser.parseString(
                """
                {"package": null, "version": "1.2.0", "date": "2024-03-02", "pending": false,
                 "url": null, "sections": [{"title": "Added", "entries": [
                   {"text": "Search. ([#8], @ada)\\n- By date.", %s}]}], %s}
                """
                    .formatted(mentions, mentions)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v1.1.0 | Changelog       | Changelog        | already has 1.1.0
          next   | Changelog       | Changelog        | is not a version
          1.2.0  | - Added export. | <<<<<<< HEAD⏎=======⏎>>>>>>> main | merge conflict
          """)
  void releaseRefusesAndLeavesTheFile(String version, String old, String replacement, String reason)
      throws IOException {
    String text = CHANGELOG.replace(old, replacement.replace('⏎', '\n'));
    Path file = write("CHANGELOG.md", text);
    Run run = Run.in(folder, "release", version);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(file).hasContent(text);
  }

  @Test
  void releaseGuessesNeitherFileNorDate() throws IOException {
    write("CHANGELOG.md", CHANGELOG);
    assertThat(Run.in(folder, "release", "1.2.0", "--date", "2024-02-30").exitCode()).isEqualTo(2);
    write("NEWS.md", CHANGELOG);
    Run run = Run.in(folder, "release", "1.2.0");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("CHANGELOG.md", "NEWS.md");
  }

  @Test
  void showPrintsTheNewestNotesWithTheDefinitionsTheyNeed() throws IOException {
    write("CHANGELOG.md", CHANGELOG.replace("\n", "\r\n"));
    String notes =
        "### Fixed\n\n- Fixed a leak. [#3]\n\n[#3]: https://example.org/acme/app/pull/3\n";
    assertThat(Run.in(folder, "show").out()).isEqualTo(notes);
    assertThat(Run.in(folder, "show", "CHANGELOG.md").out()).isEqualTo(notes);
  }

  @Test
  void showFindsAVersionInWhicheverFileHasIt() throws IOException {
    write("CHANGELOG.md", CHANGELOG);
    write("changelog/0.9.md", "### 0.9.0\n\n- Began.\n\n## 2022\n\n### 0.8.0\n");
    assertThat(Run.in(folder, "show", "v1.0.0").out()).isEqualTo("- Added export.\n");
    assertThat(Run.in(folder, "show", "Unreleased").out()).isEqualTo("- Added search.\n");
    assertThat(Run.in(folder, "show", "0.9.0").out()).isEqualTo("- Began.\n");
    Run missing = Run.in(folder, "show", "3.0.0");
    assertThat(missing.exitCode()).isEqualTo(2);
    assertThat(missing.err()).contains("no release 3.0.0");
  }

  @Test
  void rulesPrintsTheManualOrOneRule() {
    assertThat(Run.in(folder, "rules").out()).isEqualTo(Manual.of(Rules.ALL));
    assertThat(Run.in(folder, "rules", "toc-stale").out())
        .startsWith("## toc-stale")
        .doesNotContain("sig-format");
    Run mistyped = Run.in(folder, "rules", "toc-stal");
    assertThat(mistyped.exitCode()).isEqualTo(2);
    assertThat(mistyped.err()).contains("Did you mean toc-stale?");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
