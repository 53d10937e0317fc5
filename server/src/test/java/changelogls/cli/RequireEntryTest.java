package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequireEntryTest extends CommandFixture {
  private static final String TEXT =
      """
      ## Unreleased

      - The reader keeps tabs in every line. (#9)

      ## 1.0.0

      - Closed a leak. (#8)
      """;

  private TestRepository repository;

  @BeforeEach
  void start() {
    repository = TestRepository.create(folder);
    repository.write("CHANGELOG.md", TEXT);
    repository.write("changelog.d/old.md", "Old");
    repository.commit("Start [skip changelog]");
    repository.tag("base");
  }

  private int exitCode() {
    return run("check", "--since=base", "--require-entry", "CHANGELOG.md").exitCode();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (#9)       | (#9)⏎- Added search.           | 0
          (#9)       | (#9, #10)                      | 0
          Unreleased | Unreleased⏎⏎## 1.1.0           | 0
          every      | each                           | 1
          (#9)       | (#9)⏎- Your contribution here. | 1
          (#8)       | (#8)⏎- Added search.           | 1
          """)
  void onlyANewEntryOrReleaseCounts(String old, String replacement, int code) throws IOException {
    write("CHANGELOG.md", TEXT.replace(old, replacement.replace('⏎', '\n')));
    assertThat(exitCode()).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "changelog.d/12.fixed.md, 0",
    ".changeset/calm-owls.md, 0",
    "changelog/fix_changelog_link.md, 0",
    ".changeset/README.md, 1",
    "changelog/CHANGELOG-1.2.md, 1",
    "changelog.d/old.md, 1"
  })
  void aNewFragmentCounts(String path, int code) throws IOException {
    write(path, "Tabs");
    assertThat(exitCode()).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({"Tidy [skip changelog], 0", "Tidy⏎⏎Changelog: none, 0", "Skip changelog tests, 1"})
  void aCommitMessageCanOptOut(String message, int code) {
    repository.commit(message.replace('⏎', '\n'));
    repository.commit("Tidy more");
    assertThat(exitCode()).isEqualTo(code);
  }

  @Test
  void saysWhatToDo() {
    assertThat(run("check", "--since=base", "--require-entry", "--format=github").out())
        .startsWith("::error::This change adds no changelog entry.");
    assertThat(run("check", "--require-entry").exitCode()).isEqualTo(2);
  }
}
