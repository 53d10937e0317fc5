package changelogls.lint.rules.pullrequest;

import changelogls.Known;
import changelogls.facts.PullRequest;
import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class PrIsIssueTest {
  private final RuleCheck rule =
      Known.check(
          "pr-is-issue",
          new Known().pr(4, PullRequest.State.ISSUE).pr(5, PullRequest.State.MERGED).onGitHub());

  @Test
  void findsOnlyACreditThatSaysPull() {
    rule.findsButLeaves(
        """
        - a («{pr 4}»)
        - b (#4)
        - c ([#4]({U}/issues/4))
        - As {pr 4} asked. ({pr 5})
        - e ({pr 6})
        """);
  }

  @Test
  void offersToLinkToTheIssue() {
    rule.offers("Link to the issue", "- a ({pr 4})\n", "- a ([#4]({U}/issues/4))\n");
  }
}
