package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class HandleAccidentalTest {
  private final RuleCheck rule = RuleCheck.of("handle-accidental");

  @Test
  void aScopeATagOrAnAddressIsCutInTwo() {
    rule.findsButLeaves(
        """
        - Bumped «{by sheets}»/reader.
        - Bumped `«{by sheets}»/reader`.
        - Installed reader«{by latest}» by default.
        - Wrote to help«{by example}».com instead.
        """);
  }

  @Test
  void creditsAreLeftAlone() {
    rule.accepts(
        """
        - Added a pool, by {by ada}/{by bo}.
        - Added a timer by{by ada}.Thanks!
        - Credits now look like `{by ada}`.
        - Used [@acme/app]({U}) instead.
        """);
  }

  @Test
  void theTextStays() {
    rule.offers(
        "Remove the link",
        """
        - Bumped {by sheets}/reader.
        """,
        """
        - Bumped @sheets/reader.
        """);
  }
}
