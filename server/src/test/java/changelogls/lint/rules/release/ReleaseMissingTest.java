package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseMissingTest {
  private final RuleCheck rule = RuleCheck.of("release-missing");

  @Test
  void findsADefinitionWhoseHeadingIsGone() {
    rule.findsButLeaves(
        """
        ## [1.2.0]
        ## [1.0.0]

        [1.2.0]: {U}/compare/v1.1.0...v1.2.0
        [«1.1.0»]: {U}/compare/v1.0.0...v1.1.0
        [1.0.0]: {U}/releases/tag/v1.0.0
        """);
  }

  @Test
  void acceptsPrereleasesArchivedVersionsAndDependencies() {
    for (String definition :
        new String[] {
          "[1.2.0-rc.1]: {U}/compare/v1.0.0...v1.2.0-rc.1",
          "[0.9.0]: {U}/compare/v0.8.0...v0.9.0",
          "[1.1.0]: https://github.com/acme/queue/compare/v1.0.0...v1.1.0",
          "[1.1.0]: {U}/compare/cli-v1.0.0...cli-v1.1.0"
        }) {
      rule.accepts(
          """
          ## [1.2.0]
          ## [1.0.0]

          [1.2.0]: {U}/compare/v1.0.0...v1.2.0
          [1.0.0]: {U}/compare/v0.9.0...v1.0.0
          """
              + definition);
    }
  }

  @Test
  void leavesAMalformedOrMistypedHeadingToItsOwnRule() {
    for (String heading : new String[] {"##[1.1.0]", "## [1.1.9]"}) {
      rule.accepts(
          """
          ## [1.2.0]

          %s

          ## [1.0.0]

          [1.2.0]: {U}/compare/v1.1.0...v1.2.0
          [1.1.0]: {U}/compare/v1.0.0...v1.1.0
          [1.0.0]: {U}/releases/tag/v1.0.0
          """
              .formatted(heading));
    }
  }

  @Test
  void findsAnEntryAboveThePendingRelease() {
    rule.findsButLeaves(
        """
        # Changelog

        - «Export. (#4)»

        ## Unreleased

        ## 1.0.0
        """);
  }

  @Test
  void acceptsOtherListsUnderTheTitle() {
    rule.accepts(
        """
        # Changelog

        - Export. (#4)

        ## 1.0.0
        """);
    rule.accepts(
        """
        # Changelog

        Kept by:

        - @ada

        ## Unreleased
        """);
  }
}
