package changelogls.lint.rules.pullrequest;

import changelogls.Known;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class PrNotFoundTest {
  private final Facts gitHub = new Known().missing(99).pr(5, PullRequest.State.MERGED).onGitHub();
  private final RuleCheck rule = Known.check("pr-not-found", gitHub);

  @Test
  void findsCreditsAndLinksToPullRequests() {
    rule.findsButLeaves(
        """
        - a («#99»)
        - b («{pr 99}»)
        - See «{pr 99}» too. (#5)
        - «#99»: d e
        """);
  }

  @Test
  void leavesWhatMayBeSomethingElse() {
    rule.accepts(
        """
        - Unknown. (#6)
        - The colour #99 is gone. (#5)
        - Moved. ([#99]({U}/issues/99))
        - Elsewhere. (other/repo#99)
        - Tracker. ([#99](https://bugs.example.org/99))
        - Labelled. ([#99])
        - Mismatched. ([#5]({U}/pull/99))

        [#99]: https://github.com/other/repo/pull/99
        """);
  }

  @Test
  void offersTheMatchingNumberOrRemoval() {
    Facts facts = gitHub.and(Known.draft(Known.note(9, "Fixed the cache leak", "ada")));
    Known.check("pr-not-found", facts)
        .offers(
            "Change #99 to #9",
            "- Fixed a cache leak. ({pr 99})\n",
            "- Fixed a cache leak. ({pr 9})\n");
    rule.offers(
        "Remove this entry",
        """
        - a (#5)
        - b (#99)
        """,
        "- a (#5)\n");
  }
}
