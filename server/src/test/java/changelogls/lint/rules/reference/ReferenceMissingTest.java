package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReferenceMissingTest {
  private final RuleCheck rule = RuleCheck.of("reference-missing");

  @Test
  void findsAPendingEntryWithoutANumber() {
    rule.findsButLeaves(
        """
        ## Unreleased
        - «Search.»
        ## 1.0.0
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        """);
    rule.findsButLeaves(
        """
        ## 1.0.0
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        ## Unreleased
        - «Search.»
        """);
    rule.findsButLeaves(
        """
        - «Search.»
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        """);
  }

  @Test
  void acceptsOtherWaysToCite() {
    rule.accepts(
        """
        ## Unreleased
        - Search.
          - By name. (#8)
        -
        ## 1.0.0
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        """);
  }

  @Test
  void leavesReleasesAndFilesWithoutTheHabit() {
    rule.accepts(
        """
        ## 1.0.0
        - Search.
        - Import. (#7)
        - Export. (#6)
        - Login. (#5)
        """);
    rule.accepts(
        """
        ## Unreleased
        - Search.
        - Sorting.
        - Import. (#7)
        """);
  }
}
