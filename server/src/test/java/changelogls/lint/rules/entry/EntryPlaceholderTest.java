package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class EntryPlaceholderTest {
  private final RuleCheck rule = RuleCheck.of("entry-placeholder");

  @Test
  void aCreditedNoteMustDescribeAChange() {
    rule.findsButLeaves(
        """
        ## Unreleased
        - «NONE» (#7, @ada) [SIG Node]
        - No longer crashes. (#8, @ada)
        ## 1.0.0
        - «TBD» (#5, @bo)
        """);
    rule.offers(
        "Remove this entry",
        """
        - Added a pool. (#5, @ada)
        - N/A (#6, @bo)
        """,
        """
        - Added a pool. (#5, @ada)
        """);
  }

  @Test
  void aStandInStaysUntilThereIsSomethingElseToSay() {
    rule.accepts(
        """
        ## Unreleased
        ### Added
        - Added a pool.
        - Your contribution here.
        ### Changed
        - TODO
        ### Fixed
        - None.
        ## 1.0.0
        ### Added
        - Added a timer.
        - No breaking changes.
        - ...
        ### Fixed
        - None.
        """);
    rule.finds(
        """
        ## Unreleased
        - «None.»
        - Added a pool.
        ## 1.1.0
        - Added a timer.
        - «Your contribution here.»
        ## 1.0.0
        - «TODO»
        """);
  }
}
