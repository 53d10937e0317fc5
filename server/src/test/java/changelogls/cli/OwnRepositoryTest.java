package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whose pull requests a changelog's numbers are, as the commands see it. */
class OwnRepositoryTest extends CommandFixture {
  private static final String LINKED =
      Sample.expand(
          """
          ## Unreleased

          - Added a cache. ({pr 14})

          ## 1.0.0

          - Added import. ({pr 11})
          - Fixed a leak. ({pr 12})
          - Removed a flag. ({pr 13})
          """);

  private TestRepository repository;

  /** Three pull requests are released. Since then, #14 was reverted and #15 merged. */
  @BeforeEach
  void merge() {
    repository = TestRepository.create(folder);
    List.of("Add import (#11)", "Fix a leak (#12)", "Remove a flag (#13)")
        .forEach(repository::commit);
    repository.tag("v1.0.0");
    repository.revert(repository.commit("Add a cache (#14)"));
    repository.commit("Add a lid (#15)");
  }

  private void cloneOf(String remote) {
    repository.git("remote", "add", "origin", remote);
  }

  private void assertGitIsUsed() {
    Run check = run("check", "--format=json");
    assertThat(findings(check)).containsExactly("CHANGELOG.md:3 pr-reverted");
    assertThat(check.err()).doesNotContain("repository");
    assertThat(run("missing").out()).hasLineCount(1).contains("#15");
  }

  @Test
  void oneForeignLinkDoesNotOutweighTheRemote() throws IOException {
    cloneOf(Sample.REPOSITORY);
    write(
        "CHANGELOG.md",
        """
        ## Unreleased

        - Added a cache. (#14)
        - Followed the specification. ([#15](https://github.com/acme/spec/pull/15))
        """);
    assertGitIsUsed();
    assertThat(run("missing").out()).doesNotContain("acme/spec");
  }

  @Test
  void releaseLinksOutweighForeignLinksWithoutARemote() throws IOException {
    write(
        "CHANGELOG.md",
        """
        ## [Unreleased](https://github.com/acme/app/compare/v1.0.0...HEAD)

        - Added a cache. (#14)
        - Followed the specification, see https://github.com/acme/spec/pull/8.
        - Renamed a field, see https://github.com/acme/spec/pull/9.

        ## 1.0.0

        - Added import.
        """);
    assertGitIsUsed();
    assertThat(run("missing").out()).contains("https://github.com/acme/app/pull/15");
  }

  @Test
  void aPortIsNoPartOfTheHost() throws IOException {
    cloneOf("ssh://git@code.example:2222/acme/app.git");
    repository.git("tag", "--delete", "v1.0.0");
    write("CHANGELOG.md", LINKED.replace("github.com", "code.example:8443"));
    assertGitIsUsed();
  }

  @Test
  void theTagsShowThatARepositoryWasRenamed() throws IOException {
    cloneOf("https://github.com/acme/new-name");
    write("CHANGELOG.md", LINKED);
    assertGitIsUsed();
  }

  @Test
  void plainNumbersShowARenameToo() throws IOException {
    cloneOf("https://github.com/acme/new-name");
    write(
        "CHANGELOG.md",
        """
        ## [Unreleased](https://github.com/acme/app/compare/v1.0.0...HEAD)

        - Added a cache. (#14)

        ## 1.0.0

        - Added import. (#11, #12, #13)
        """);
    assertGitIsUsed();
  }

  @Test
  void lowNumbersUnderTheOldestTagProveNothing() throws IOException {
    cloneOf("https://github.com/bo/tool");
    List.of(16, 17, 18).forEach(number -> repository.commit("More (#" + number + ")"));
    repository.tag("v2.0.0");
    write("CHANGELOG.md", LINKED.replace("1.0.0", "2.0.0"));
    assertThat(run("missing").err()).contains("\"repository\"");
  }

  @Test
  void linksToTheFormerAddressStillCount() throws IOException {
    cloneOf("https://github.com/acme/new-name");
    String heading = "[Unreleased](https://github.com/acme/new-name/compare/v1.0.0...HEAD)";
    write("CHANGELOG.md", LINKED.replace("Unreleased", heading));
    assertGitIsUsed();
    assertThat(run("missing").out()).contains("acme/new-name/pull/15");
  }

  @Test
  void theFirstPullRequestOfAForkIsNotItsParents() throws IOException {
    cloneOf("https://github.com/bo/app");
    repository.commit("The fork's own (#1)");
    write("CHANGELOG.md", LINKED);
    assertGitIsUsed();
  }

  @Test
  void anotherProjectsChangelogIsToldOfTheSetting() throws IOException {
    cloneOf("https://github.com/bo/tool");
    write("CHANGELOG.md", LINKED.replace("1.0.0", "7.0.0"));
    Run check = run("check");
    assertThat(check.exitCode()).isZero();
    assertThat(check.err()).containsOnlyOnce("github.com/bo/tool").contains("\"repository\"");
    assertThat(run("missing").err()).containsOnlyOnce("\"repository\"");

    write(".changelog-ls.json", "{\"repository\": \"acme/app\"}");
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG.md:3 pr-reverted");
  }

  @Test
  void withoutARemoteTheTextAloneDoesNotNameTheRepository() throws IOException {
    String text =
        """
        ## Unreleased

        - Followed the specification. ([#12](https://github.com/acme/spec/pull/12))
        """;
    write("CHANGELOG.md", text);
    Run missing = run("missing");
    assertThat(missing.out()).isEmpty();
    assertThat(missing.err()).contains("no remote", "\"repository\"");

    write("CHANGELOG.md", text + "- Fixed a race. (#16, #17)");
    assertThat(run("missing").out()).contains("#15").doesNotContain("acme/spec");
  }
}
