package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class HandleMismatchTest {
  private final RuleCheck rule = RuleCheck.of("handle-mismatch");

  @Test
  void bothReadingsAreOffered() {
    String text = "- a («[@alcie](https://github.com/alice)»)\n";
    rule.findsButLeaves(text);
    rule.finds("- a @«[alcie](https://github.com/alice)»\n");
    rule.offers("Show @alice", text, "- a ({by alice})\n");
    rule.offers("Link to @alcie", text, "- a ({by alcie})\n");
  }

  @Test
  void caseBotsTeamsAndHomePagesAreFine() {
    rule.accepts(
        """
        - [@Alice](https://github.com/alice/) [@\\_a\\_](https://github.com/_a_) [@a--b-](https://github.com/a--b-)
        - [@renovate[bot]](https://github.com/renovate-bot) [@renovate](https://github.com/renovate-bot) [@dependabot](https://github.com/apps/dependabot)
        - [@acme/team](https://github.com/orgs/acme/teams/team) [@bo](https://example.com/robert)
        """);
  }
}
