package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseEmptyTest {
  private final RuleCheck rule = RuleCheck.of("release-empty");

  @Test
  void findsAReleaseWithoutNotes() {
    rule.findsButLeaves(
        """
        ## «1.1.0»
        ### Added
        ## 1.0.0
        - Export.
        """);
    rule.findsButLeaves(
        """
        ## Unreleased

        ## «1.0.0»

        `2024-03-01`

        [1.0.0]: {U}
        """);
  }

  @Test
  void leavesOlderReleases() {
    rule.accepts(
        """
        ## 1.2.0
        - Export.
        ## 1.1.0
        ## 1.0.0
        - Import.
        """);
  }

  @Test
  void acceptsProseAndAHeadingForANote() {
    rule.accepts(
        """
        ## 1.1.0
        No changes.
        ## 1.0.0
        ### Bump dependencies
        """);
  }

  @Test
  void acceptsWhatMayBeEmpty() {
    rule.accepts(
        """
        ## Unreleased
        ## 1.2.1 [YANKED]
        ## 1.2
        ### 1.2.0
        - Export.
        ## 1.1.x
        """);
  }

  @Test
  void leavesAFileWithManyEmptyReleases() {
    rule.accepts(
        """
        ## 1.3.0
        ## 1.2.0
        ## 1.1.0
        ## 1.0.0
        - Export.
        """);
  }
}
