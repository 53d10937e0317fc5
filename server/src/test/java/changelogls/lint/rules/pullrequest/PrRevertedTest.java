package changelogls.lint.rules.pullrequest;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.git.TestRepository;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrRevertedTest {
  @TempDir Path folder;
  private TestRepository repository;
  private String cache;

  @BeforeEach
  void mergeTwo() {
    repository = Known.repository(folder.resolve("app"));
    repository.commit("Fix a leak (#1)");
    cache = repository.commit("Add a cache (#2)");
  }

  private RuleCheck rule(String text) {
    return Known.check("pr-reverted", Known.at(repository.changelog(), text));
  }

  private void finds(String marked) {
    rule(marked).findsButLeaves(marked);
  }

  @Test
  void aRevertCountsForPendingEntriesAndLaterTags() {
    repository.revert(cache);
    finds("## Unreleased\n- A leak (#1)\n- A cache («{pr 2}»)\n");
    finds("- A cache («#2»)\n");
    repository.tag("v1.0.0");
    String text = "## 1.0.0\n- A leak (#1)\n- A cache («#2»)\n";
    finds(text);
    rule(text).offers("Remove this entry", text, "## 1.0.0\n- A leak (#1)\n");
  }

  @Test
  void aRevertAfterTheReleaseIsFine() {
    repository.tag("v1.0.0");
    repository.revert(cache);
    finds("## 1.0.0\n- A cache (#2)\n");
    finds("- A cache (#2)\n");
  }

  @Test
  void aReappliedChangeIsFine() {
    repository.revert(repository.revert(cache));
    finds("## Unreleased\n- A cache (#2)\n");
  }

  @Test
  void aChangelogThatTellsOfTheRevertIsFine() {
    repository.commit("Revert \"Add a cache (#2)\" (#3)");
    String text = "## Unreleased\n- A cache («#2»)\n";
    assertThat(rule(text).findings(text))
        .extracting(Finding::message)
        .containsExactly("#2 was reverted by #3. Remove the entry.");
    finds("## Unreleased\n- A cache (#2)\n- No cache after all (#3)\n");
    finds("## Unreleased\n- Reverted #2\n- Faster (#1, #2)\n- Elsewhere (other/repo#2)\n");
  }

  @Test
  void shallowClonesAndOtherRepositoriesProveNothing() {
    repository.revert(cache);
    finds("## Unreleased\n- A cache ([#2](https://github.com/other/repo/pull/2))\n");
    repository = repository.cloneTo(folder.resolve("shallow"), "--depth", "2");
    finds("## Unreleased\n- A cache (#2)\n");
  }

  @Test
  void onGitLabOnlyMergeRequestsAreJudged() {
    repository = TestRepository.create(folder.resolve("lab"));
    repository.git("remote", "add", "origin", "https://gitlab.example.org/acme/app");
    repository.revert(repository.commit("Add a cache (!2)"));
    finds("## Unreleased\n- A cache («!2»)\n- An issue (#2)\n");
  }
}
