package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What {@code missing} proposes, and what {@code release} makes of that. */
class MissingCommandTest extends CommandFixture {
  private static final String BOT = "dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>";
  private static final String OLD =
      """
      ## 1.0.0

      ### Added

      - Export (#1)

      ### Fixed

      - Closed a leak (#2)
      """;

  private TestRepository repository;

  @BeforeEach
  void start() {
    repository = Known.repository(folder);
    repository.write("CHANGELOG.md", OLD);
    repository.commit("Export (#1)");
  }

  private void change(String title, String... paths) {
    for (String path : paths) {
      repository.write(path, title);
    }
    repository.git("add", "--all");
    repository.git("commit", "-m", title);
  }

  private List<Integer> numbers(String... arguments) {
    return rows(run(arguments)).stream().map(row -> row.get("number").getAsInt()).toList();
  }

  @Test
  void choresAreLeftOutByTitleAuthorAndPaths() {
    repository.tag("v1.0.0");
    change("Handle tabs (#10)", "src/tabs.c", "docs/tabs.md");
    change("Explain tabs (#11)", "docs/tabs.md");
    change("fix: wait longer (#12)", "tests/tabs.c", ".github/workflows/ci.yml");
    change("refactor: split the reader (#13)", "src/tabs.c");
    repository.commitBy(BOT, "Bump zlib from 1 to 2 (#14)");
    change("Bump zlib for CVE-2024-1 (#15)", "Cargo.lock");
    repository.merge(16, "bo/guide", "A better guide", () -> change("Write", "README.md"));
    assertThat(numbers("missing", "--format=json")).containsExactly(10, 15);
    assertThat(run("missing").err()).contains("Left out 5 chores");
    assertThat(numbers("missing", "--all", "--format=json")).hasSize(7);
  }

  @Test
  void aChoreThatTheFileUsuallyListsIsProposed() {
    for (int number = 3; number <= 5; number++) {
      repository.commitBy(BOT, "Bump zlib to 1.%d (#%d)".formatted(number, number));
    }
    repository.write("CHANGELOG.md", OLD + "- Newer zlib (#3, #4, #5)\n");
    repository.commit("Release");
    repository.tag("v1.0.0");
    repository.commitBy(BOT, "Bump zlib to 2.0 (#10)");
    change("Explain tabs (#11)", "docs/tabs.md");
    assertThat(numbers("missing", "--format=json")).containsExactly(10);
  }

  @Test
  void aPackageGetsOnlyItsOwnWork() {
    repository.write("packages/git/CHANGELOG.md", OLD);
    repository.commit("Start the package");
    repository.tag("git@1.0.0");
    change("Handle tabs (#10)", "packages/git/tabs.js");
    change("Handle spaces (#11)", "packages/github/spaces.js");
    assertThat(numbers("missing", "--format=json", "packages/git")).containsExactly(10);
  }

  @Test
  void anImportedRepositorysNumbersAreNotOurs() {
    repository.tag("v1.0.0");
    repository.git("checkout", "--orphan", "plugin");
    change("Load plugins (#7)", "plugin/load.c");
    repository.git("checkout", "main");
    repository.git(
        "merge", "--allow-unrelated-histories", "-m", "Import the plugin (#10)", "plugin");
    assertThat(numbers("missing", "--format=json")).containsExactly(10);
  }

  @Test
  void aFragmentOrANoteUnderAnotherNumberIsAnEntry() throws IOException {
    repository.tag("v1.0.0");
    change("Handle tabs (#10)", "src/tabs.c", ".changeset/calm-owls.md");
    change("Handle spaces (#11)", "src/tabs.c");
    repository.write("CHANGELOG.md", "## Unreleased\n\n- Lines wrap (#7)\n\n" + OLD);
    change("Wrap lines (#12)", "src/tabs.c");
    change("Read notes (#13)", "src/changelog/reader.c");
    write("changelog.d/11.fixed.md", "Spaces");
    assertThat(numbers("missing", "--format=json")).containsExactly(13);
    write("CHANGELOG.md", OLD);
    assertThat(numbers("missing", "--format=json")).containsExactly(12, 13);
  }

  @Test
  void writeAndReleasePutTitlesUnderTheirSections() throws IOException {
    repository.tag("v1.0.0");
    change("fix(reader): keep tabs (#10)", "src/tabs.c");
    change("feat: search by date (#11)", "src/tabs.c");
    String notes =
        """

        ### Added

        - Search by date (#11)

        ### Fixed

        - reader: keep tabs (#10)

        """;
    assertThat(run("missing", "--write").err()).contains("Added entries for 2 pull requests");
    assertThat(run("missing", "--write").out()).isEmpty();
    assertThat(repository.changelog()).hasContent("## Unreleased\n" + notes + OLD);
    write("CHANGELOG.md", OLD);
    assertThat(run("release", "minor").out()).contains("released 1.1.0");
    assertThat(repository.changelog()).hasContent("## 1.1.0\n" + notes + OLD);
  }

  @Test
  void releaseTakesNothingFromGitWithoutTheLastTag() {
    change("Old work (#10)", "src/tabs.c");
    assertThat(run("release", "patch").err()).contains("1.0.0 has no tag", "no notes yet");
    assertThat(repository.changelog()).hasContent("## 1.0.1\n\n" + OLD);
  }
}
