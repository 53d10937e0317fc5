package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on forges other than github.com. */
class ForgesTest extends CommandFixture {
  private TestRepository cloneOf(String remote) {
    TestRepository repository = TestRepository.create(folder);
    repository.git("remote", "add", "origin", remote);
    return repository;
  }

  @Test
  void gitLabIsKnownByTheChangelogsLinks() throws IOException {
    TestRepository repository = cloneOf("git@code.example:acme/app.git");
    repository.revert(repository.commit("Add a cache (!77)"));
    repository.commit("Close an issue (#78)");
    repository.commit("Add a lid (!79)");
    write(
        "CHANGELOG.md",
        """
        ## Unreleased

        - Fixed a leak. (#77)
        - Fixed a race. ([#77](https://code.example/acme/app/issues/77))
        - Added a cache. ([!77](https://code.example/acme/app/-/merge_requests/77))
        """);
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG.md:5 pr-reverted");
    assertThat(run("missing").out())
        .hasLineCount(1)
        .contains("[!79](https://code.example/acme/app/-/merge_requests/79)");
  }

  @Test
  void gitLabIsKnownByItsMessagesAndItsRevertsAreRead() throws IOException {
    TestRepository repository = cloneOf("git@code.example:acme/app.git");
    repository.commit(
        """
        Merge branch 'cache' into 'main'

        Add a cache

        See merge request acme/app!12
        """);
    repository.commit(
        """
        Revert "Merge branch 'cache' into 'main'"

        This reverts merge request !12
        """);
    repository.commit("Close an issue (#13)");
    write(
        "CHANGELOG.md",
        """
        ## Unreleased

        - Fixed a leak. (#12)
        - Added a cache. (!12)
        """);
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG.md:4 pr-reverted");
    assertThat(run("missing").out()).isEmpty();
  }

  @Test
  void missingLinksToAzureDevOps() throws IOException {
    cloneOf("git@ssh.dev.azure.com:v3/acme/tools/app").commit("Merged PR 12: Add a cache");
    write("CHANGELOG.md", "## Unreleased");
    assertThat(run("missing").out())
        .contains("Add a cache", "[!12](https://dev.azure.com/acme/tools/_git/app/pullrequest/12)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://bitbucket.org/acme/app/branches/compare/NEW%0DOLD#diff",
        "https://bitbucket.org/acme/app/branches/compare/NEW..OLD",
        "https://code.example/projects/A/repos/app/compare/commits?sourceBranch=NEW&targetBranch=refs%2Ftags%2FOLD",
        "https://dev.azure.com/acme/tools/_git/app/branchCompare?baseVersion=GTOLD&targetVersion=GTNEW"
      })
  void compareLinksAreCheckedAndWritten(String form) throws IOException {
    String text =
        """
        ## [Unreleased]

        - Added search.

        ## [1.1.0] - 2024-03-02

        - Added export.

        ## 1.0.0 - 2024-01-05

        - Added import.

        [Unreleased]: %s
        [1.1.0]: %s
        """;
    String released = range(form, "v1.0.0", "v1.1.0");
    write("CHANGELOG.md", text.formatted(range(form, "v1.0.0", "main"), released));
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG.md:13 release-link");

    Path file = write("CHANGELOG.md", text.formatted(range(form, "v1.1.0", "main"), released));
    assertThat(run("check").exitCode()).isZero();
    assertThat(run("release", "1.2.0").exitCode()).isZero();
    assertThat(file)
        .content()
        .contains("[Unreleased]: " + range(form, "v1.2.0", "main"))
        .contains("[1.2.0]: " + range(form, "v1.1.0", "v1.2.0"));
  }

  private static String range(String form, String from, String to) {
    return form.replace("OLD", from).replace("NEW", to);
  }
}
