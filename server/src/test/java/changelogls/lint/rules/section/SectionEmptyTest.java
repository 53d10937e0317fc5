package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class SectionEmptyTest {
  private final RuleCheck rule = RuleCheck.of("section-empty");

  @Test
  void findsAHeadingWithNothingToSee() {
    rule.findsButLeaves(
        """
        ## 1.0.0
        ### «Added»
        ### Fixed
        - A leak.
        ### «Removed»
        <!-- none -->
        [1.0.0]: {U}
        """);
  }

  @Test
  void removesOnlyTheHeading() {
    rule.offers(
        "Remove the heading",
        """
        ## 1.0.0

        ### Added

        ### Fixed

        - A leak.
        """,
        """
        ## 1.0.0

        ### Fixed

        - A leak.
        """);
  }

  @Test
  void acceptsPendingWork() {
    rule.accepts(
        """
        ## Unreleased
        ### Added
        ### Fixed
        - A leak.
        """);
    rule.accepts(
        """
        ### Added
        ### Fixed
        - A leak.
        """);
  }

  @Test
  void acceptsHeadingsThatSaySomething() {
    rule.accepts(
        """
        # v1.0.1
        ## Changelog since v1.0.0
        ## No breaking changes
        ## [Downloads]({U})
        ## Changes by Kind
        ### Feature
        - A limit.
        """);
  }

  @Test
  void acceptsTheHeadingOfTheNextReleases() {
    rule.accepts(
        """
        ## 2025
        ### 1.1.0
        - Export.
        ## 2024
        ### 1.0.0
        - Import.
        """);
  }

  @Test
  void leavesOlderReleases() {
    rule.accepts(
        """
        ## 1.1.0
        - Export.
        ## 1.0.0
        ### Added
        ### Fixed
        - A leak.
        """);
  }

  @Test
  void acceptsAProjectThatKeepsUnusedHeadings() {
    rule.accepts(
        """
        ## 1.1.0
        ### Added
        ### Fixed
        - A race.
        ## 1.0.0
        ### Added
        ### Fixed
        - A leak.
        """);
  }

  @Test
  void acceptsAReleaseThatHasNoDateYet() {
    rule.accepts(
        """
        ## 1.1.0
        ### Added
        ### Fixed
        - A race.
        ## 1.0.0 - 2024-03-01
        - Export.
        """);
  }
}
