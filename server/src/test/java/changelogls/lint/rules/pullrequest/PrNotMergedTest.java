package changelogls.lint.rules.pullrequest;

import changelogls.Known;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.facts.git.TestRepository;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrNotMergedTest {
  private final Facts gitHub =
      new Known()
          .pr(1, PullRequest.State.MERGED)
          .pr(2, PullRequest.State.OPEN)
          .pr(3, PullRequest.State.CLOSED)
          .onGitHub();
  private final RuleCheck rule = Known.check("pr-not-merged", gitHub);

  @Test
  void closedIsAFaultAnywhereAndOpenOnlyOnceReleased() {
    rule.findsButLeaves(
        "## Unreleased\n- a (#2)\n- b («#3»)\n## 1.0.0\n- c («{pr 2}»)\n- d (#1)\n- e (#4)\n");
  }

  @Test
  void leavesMentionsAndWorkThatWasTakenOver() {
    rule.accepts(
        "## 1.0.0\n- a (#3, #1)\n- Unlike #3, it works. (#1)\n- The idea of #2 is next.\n");
  }

  @Test
  void gitKnowsOfPushedCommitsAndOfReleasesInPreparation(@TempDir Path folder) {
    TestRepository repository = Known.repository(folder);
    repository.commit("Pushed by a maintainer (#3)");
    repository.tag("v1.0.0");
    String text = "## 1.1.0\n- a (#2)\n## 1.0.0\n- b (#3)\n- c («#2»)\n";
    Known.check("pr-not-merged", gitHub.and(Known.at(repository.changelog(), text))).finds(text);
  }

  @Test
  void offersToMoveAnOpenOne() {
    rule.offers(
        "Move to the pending release",
        "## 1.0.0\n\n- a (#1)\n- b (#2)\n",
        "## Unreleased\n\n- b (#2)\n\n## 1.0.0\n\n- a (#1)\n");
  }
}
