package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import changelogls.facts.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FactsCommandsTest extends CommandFixture {
  private static final String HOSTED = "- a ([#9](http://" + FakeGitHub.REPOSITORY + "/pull/9))\n";

  private Run withGitHub(String... args) {
    Map<String, String> environment =
        Map.of(
            "GITHUB_ENTERPRISE_TOKEN",
            FakeGitHub.TOKEN,
            "XDG_CACHE_HOME",
            folder.resolve(".cache").toString());
    Run run = Run.with(folder, environment, HOSTED, args);
    assertThat(run.out() + run.err()).doesNotContain(FakeGitHub.TOKEN);
    return run;
  }

  @Test
  void checkWaitsForGitUnlessTheSettingsTurnItOff() throws IOException {
    TestRepository repository = Known.repository(folder);
    repository.revert(repository.commit("Add a cache (#2)"));
    write("CHANGELOG.md", "## Unreleased\n\n- A cache. (#2)\n");
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("CHANGELOG.md:3 pr-reverted");
    assertThat(run("check", "--since=HEAD").exitCode()).isOne();
    repository.commit("Write the changelog");
    write("CHANGELOG.md", "## Unreleased\n\n- A cache. (#2)\n- More.\n");
    assertThat(run("check", "--since=HEAD").exitCode()).isZero();
    write(".changelog-ls.json", "{\"git\": false}");
    assertThat(run("check").exitCode()).isZero();
  }

  @Test
  void fixRestoresSigListsAndABrokenJsonFailsTheRun() throws IOException {
    Path draft = write("release-notes-draft.md", "- Fixed. (#1, @ada)\n");
    write("release-notes-draft.json", "{");
    Run broken = run("check");
    assertThat(broken.exitCode()).isEqualTo(2);
    assertThat(broken.err()).hasLineCount(1).contains("cannot be read", "at line 1");
    write(
        "release-notes-draft.json",
        "{\"1\": {\"text\": \"Fixed\", \"author\": \"ada\", \"sigs\": [\"node\"]}}");
    assertThat(run("fix").out()).contains("fixed 1 sig-missing");
    assertThat(draft).hasContent("- Fixed. (#1, @ada) [SIG Node]\n");
  }

  @Test
  void gitHubIsAskedOnlyOnRequest() throws IOException {
    try (FakeGitHub gitHub = new FakeGitHub()) {
      write("CHANGELOG.md", HOSTED);
      String host = "--github-host=" + gitHub.access().host();
      assertThat(withGitHub("check").exitCode()).isZero();
      assertThat(gitHub.calls).isEmpty();
      assertThat(findings(withGitHub("check", "--format=json", "--github", host)))
          .containsExactly("CHANGELOG.md:1 pr-not-found");
      assertThat(findings(withGitHub("check", "--format=json", host, "-")))
          .containsExactly("-:1 pr-not-found");
    }
  }

  @Test
  void aFailureOfGitHubIsOneLineAndFailsTheRun() throws IOException {
    try (FakeGitHub gitHub = new FakeGitHub()) {
      write("CHANGELOG.md", HOSTED);
      write("NEWS.md", HOSTED);
      gitHub.replyWith(401, FakeGitHub.TOKEN);
      Run run = withGitHub("check", "--github-host=" + gitHub.access().host());
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).hasLineCount(1);
      assertThat(run.out()).doesNotContain("pr-not-found");
    }
  }

  @Test
  void aTokenForGitHubComIsNotSentToAnotherHost() throws IOException {
    try (FakeGitHub gitHub = new FakeGitHub()) {
      write("CHANGELOG.md", HOSTED);
      Map<String, String> tokens = Map.of("GH_TOKEN", "one", "GITHUB_TOKEN", "two");
      Run run = Run.with(folder, tokens, "", "check", "--github-host=" + gitHub.access().host());
      assertThat(gitHub.calls).isEmpty();
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).contains("set GH_ENTERPRISE_TOKEN or GITHUB_ENTERPRISE_TOKEN");
    }
  }

  @Test
  void aNumberThatGetsAnErrorFailsTheRun() throws IOException {
    try (FakeGitHub gitHub = new FakeGitHub()) {
      write("CHANGELOG.md", HOSTED);
      gitHub.replyWith(
          200,
          """
          {"data": {"repository": {"n9": null}},
           "errors": [{"type": "FORBIDDEN", "path": ["repository", "n9"]}]}""");
      Run run = withGitHub("check", "--github-host=" + gitHub.access().host());
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).hasLineCount(1).contains("answered with an error");
      assertThat(run.out()).contains("not everything could be checked");
    }
  }

  @Test
  void missingPrintsEntries() throws IOException {
    write("CHANGELOG.md", CLEAN);
    assertThat(run("missing").exitCode()).isEqualTo(2);
    TestRepository repository = Known.repository(folder);
    repository.commit("Old (#7)");
    repository.tag("v1.1.0");
    repository.commit("Listed (#8)");
    repository.commit("Clear \u001b[2J the screen (#9)");
    write("CHANGELOG.md", CLEAN);
    Run run = run("missing");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out().lines()).containsExactly("- Clear \\[2J the screen (#9)");
    assertThat(run.err()).contains("1 pull request merged since v1.1.0 lacks an entry.");
  }
}
