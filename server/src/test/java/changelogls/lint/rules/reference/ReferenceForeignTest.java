package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReferenceForeignTest {
  private static final String FORKED =
      """
      - a ({pr 5})
      - b («[#6](https://github.com/bo/app/pull/6)»)
      - c ({pr 7})
      """;

  private final RuleCheck rule = RuleCheck.of("reference-foreign");

  @Test
  void aLinkToAFork() {
    rule.findsButLeaves(FORKED);
    rule.offers("Link to acme/app", FORKED, FORKED.replaceFirst("«.*»", "{pr 6}"));
    rule.offers("Show as bo/app#6", FORKED, FORKED.replace("«[", "[bo/app").replace("»", ""));
  }

  @Test
  void theOwnRepositoryIsNeverForeign() {
    rule.withSettings("{\"repository\": \"bo/app\"}").accepts(FORKED.replaceAll("[«»]", ""));
  }

  @Test
  void theFirstEntryOfAReleaseIsComparedWithTheReleaseBefore() {
    String text =
        """
        ## Unreleased
        - b («[#6](https://github.com/bo/app/pull/6)»)
        ## 1.0.0
        - a ({pr 5})
        - c ({pr 7})
        """;
    rule.finds(text);
    String moved = "[1.1.0](https://github.com/bo/app/compare/v1.0.0...v1.1.0)";
    rule.accepts(text.replace("Unreleased", moved).replaceAll("[«»]", ""));
  }

  @Test
  void proseShownRepositoriesAndOldNamesAreFine() {
    rule.accepts(
        """
        - a ({pr 5})
        - see [#6](https://github.com/bo/app/pull/6). ({pr 8}, @bo)
        - c ({pr 7})
        - d ([bo/app#6](https://github.com/bo/app/pull/6))
        """);
    rule.accepts(
        """
        ## 2.0.0
        - a ({pr 5})
        - c ({pr 7})
        - d ({pr 8})
        ## 1.0.0
        - b ([#6](https://github.com/bo/app/pull/6))
        """);
  }

  @Test
  void creditsOfEveryStyleAreChecked() {
    rule.finds(
        """
        * [abc1234]({U}/commit/abc1234) a (Ada) {pr 5}
        * [abc1234]({U}/commit/abc1234) b (Bo) «[#6](https://github.com/bo/app/pull/6)»
        * c {pr 7}
        """);
    rule.finds(
        """
        - {pr 5} a
        - «[#6](https://github.com/bo/app/issues/6)» b
        - {pr 7} c
        """);
    rule.accepts(
        """
        - a ({pr 5})
        - Update lib to include [#6](https://github.com/bo/app/pull/6)
        - c ({pr 7})
        - d ([#1](https://github.com/go/lang/issues/1))
        """);
  }

  @Test
  void theNewestReleaseBorrowsNeighboursWhileNothingIsPending() {
    rule.finds(
        """
        ## Unreleased
        ## 1.1.0
        - Fixed a race. («[#8](https://github.com/bo/app/pull/8)»)
        ## 1.0.0
        - Fixed a leak. ({pr 5})
        - Fixed a hang. ({pr 6})
        """);
  }

  @Test
  void aNumberUnlikeThoseAroundItIsAnotherProjects() {
    String text =
        """
        - Fixed a leak. ({pr 5})
        - Closed idle sockets. (%s)
        - Fixed a hang. ({pr 7})
        """;
    rule.accepts(text.formatted("[#940](https://github.com/acme/pool/pull/940)"));
    rule.finds(text.formatted("«[#6](https://github.com/acme/pool/pull/6)»"));
    rule.finds(text.formatted("«[#940](https://github.com/bo/app/pull/940)»"));
  }
}
