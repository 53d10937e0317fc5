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
        """
        ## Unreleased
        - a (#2)
        - b («#3»)
        ## 1.0.0
        - c («{pr 2}»)
        - d (#1)
        - e (#4)
        """);
  }

  @Test
  void leavesMentionsAndWorkThatWasTakenOver() {
    rule.accepts(
        """
        ## 1.0.0
        - a (#3, #1)
        - Unlike #3, it works. (#1)
        - The idea of #2 is next.
        """);
  }

  @Test
  void gitKnowsOfPushedCommitsAndOfReleasesInPreparation(@TempDir Path folder) {
    TestRepository repository = Known.repository(folder);
    repository.commit("Pushed by a maintainer (#3)");
    repository.tag("v1.0.0");
    String text =
        """
        ## 1.1.0
        - a (#2)
        ## 1.0.0
        - b (#3)
        - c («#2»)
        """;
    Known.check("pr-not-merged", gitHub.and(Known.at(repository.changelog(), text))).finds(text);
  }

  @Test
  void offersToMoveAnOpenOne() {
    rule.offers(
        "Move to the pending release",
        """
        ## 1.0.0

        - a (#1)
        - b (#2)
        """,
        """
        ## Unreleased

        - b (#2)

        ## 1.0.0

        - a (#1)
        """);
  }
}
