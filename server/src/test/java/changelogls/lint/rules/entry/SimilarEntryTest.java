package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class SimilarEntryTest {
  private final RuleCheck rule = RuleCheck.of("similar-entry");

  @Test
  void caseEndingsArticlesAndOneExtraWordDoNotCount() {
    rule.findsButLeaves(
        """
        - Fixed a leak in the cache. (#8)
        «- fixes leak in cache (#9)»
        """);
    rule.finds(
        """
        - Fixed a leak in the cache when pods restart often (#8)
        «- Fixed a rare leak in the cache when pods restart often (#9)»
        """);
  }

  @Test
  void anotherNameNumberOrNegationMakesAnotherEntry() {
    rule.accepts(
        """
        - Bump lib from 1.2 to 1.3 (#8)
        - Bump lib from 1.3 to 1.4 (#9)
        """);
    rule.accepts(
        """
        - Promote Alpha to beta (#8)
        - Promote Omega to beta (#9)
        """);
    rule.accepts(
        """
        - Pods on old nodes do restart after upgrades (#8)
        - Pods on old nodes do not restart after upgrades (#9)
        """);
    rule.accepts(
        """
        * @ada made their first contribution in #8
        * @bo made their first contribution in #9
        """);
    rule.accepts(
        """
        - Fix typo (#8)
        - Fix typo (#9)
        """);
  }

  @Test
  void mergingKeepsEveryReferenceAndSig() {
    String title = "Merge the references into the first entry";
    rule.offers(
        title,
        """
        - Fixed a leak. (#8, @ada) [SIG Node]
        - Fixed a leak. (#9, @bo) [SIG Apps]
        """,
        "- Fixed a leak. (#8, @ada) (#9, @bo) [SIG Apps and Node]\n");
    rule.offers(
        title,
        """
        - #8 Fixed a leak.
        - #9 Fixed a leak.
        """,
        "- #8, #9 Fixed a leak.\n");
  }

  @Test
  void oldReleasesAndRoutineWorkAreLeftAlone() {
    rule.accepts(
        """
        ## 1.1.0
        - Updated the list of authors. (#8)
        - Updated the list of authors. (#9)
        ## 1.0.0
        - Fixed a leak in the cache. (#5)
        - Fixed a leak in the cache. (#6)
        """);
  }
}
