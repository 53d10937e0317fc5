package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class HandleMismatchTest {
  private final RuleCheck rule = RuleCheck.of("handle-mismatch");

  @Test
  void bothReadingsAreOffered() {
    String text =
        """
        - a («[@alcie](https://github.com/alice)»)
        """;
    rule.findsButLeaves(text);
    rule.finds("- a @«[alcie](https://github.com/alice)»");
    rule.offers("Show @alice", text, text.replaceFirst("«.*»", "{by alice}"));
    rule.offers("Link to @alcie", text, text.replaceFirst("«.*»", "{by alcie}"));
  }

  @Test
  void aCompanysOwnForgeHasProfilesToo() {
    rule.finds(
        """
        - a («[@alcie](https://github.acme.example/alice)»)
        - b («[@alcie](https://acme.ghe.com/alice)»)
        - c ([#3](https://code.example:8443/a/b/pull/3), «[@alcie](https://code.example:8443/alice)»)
        - d ([#4](https://code.example/a/b/pull/4), [@bo](https://social.example/robert))
        - e ([@bo](https://bo.github.io/about), [@bo](https://github.blog/robert))
        """);
    rule.withSettings("{\"repository\": \"https://code.example/a/b\"}")
        .finds("- a («[@alcie](https://code.example/alice)»)");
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
