package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseLinksTest {
  private final RuleCheck rule = RuleCheck.of("release-link");

  @Test
  void findsAStaleRange() {
    rule.findsButLeaves(
        """
        ## [Unreleased]
        ## 1.1.1
        ## 1.1.0

        [Unreleased]: {U}/compare/«v1.1.0»...HEAD
        """);
    rule.offers(
        "Change to app-v1.1.0",
        """
        ## [Unreleased]({U}/compare/app-v1.0.0...HEAD)
        ## 1.1.0
        """,
        """
        ## [Unreleased]({U}/compare/app-v1.1.0...HEAD)
        ## 1.1.0
        """);
  }

  @Test
  void pendingWorkMayFollowTheLatestReleaseOfALowerMajorVersion() {
    rule.accepts(
        """
        ## [Unreleased]({U}/compare/v1.4.0...HEAD)
        ## 1.4.0 - 2025-03-01
        ## 2.0.0 - 2025-02-01
        ## 1.3.0 - 2025-01-01
        ## 1.2.0 - 2024-12-01
        """);
  }

  @Test
  void findsASkippedRelease() {
    rule.findsButLeaves(
        """
        ## [1.2.0]({U}/compare/«v1.0.0»...v1.2.0)
        ## 1.1.0
        ## 1.0.0
        """);
    rule.findsButLeaves(
        """
        ## [1.0.2]({U}/compare/«v1.0.2»...v1.0.2)
        ## 1.0.1
        """);
  }

  @Test
  void findsALinkToAnotherVersion() {
    rule.findsButLeaves(
        """
        ## [1.2.0]({U}/compare/v1.1.0...«v1.1.0»)
        ## 1.1.0
        """);
    rule.findsButLeaves(
        """
        ## [1.2.0]({U}/compare/v1.1.0...«HEAD»)
        ## 1.1.0
        """);
    rule.findsButLeaves(
        """
        ## [1.2.0]({U}/releases/tag/«v1.1.0»)
        ## 1.1.0
        """);
  }

  @Test
  void leavesABrokenDefinitionAndThoseBelowItToReferenceMalformed() {
    rule.accepts(
        """
        ## [1.2.0]
        ## [1.1.0]
        ## [1.0.0]

        [1.2.0]: {U}/compare/v1.1.0...v1.2.0
        [1.1.0] {U}/compare/v1.0.0...v1.1.0
        [1.0.0]: {U}/releases/tag/v1.0.0
        """);
  }

  @Test
  void addsAMissingDefinition() {
    rule.findsButLeaves(
        """
        ## «[1.2.0]»
        ## [1.1.0]
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """);
    rule.offers(
        "Define [1.2.0]",
        """
        ## [1.2.0]
        ## [1.1.0]
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """,
        """
        ## [1.2.0]
        ## [1.1.0]
        [1.2.0]: {U}/compare/v1.1.0...v1.2.0
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """);
    rule.offers(
        "Define [Unreleased]",
        """
        ## [Unreleased]
        ## [1.1.0]
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """,
        """
        ## [Unreleased]
        ## [1.1.0]
        [Unreleased]: {U}/compare/v1.1.0...HEAD
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """);
  }

  @Test
  void acceptsBracketsThatAreNoLinks() {
    rule.accepts(
        """
        ## [Unreleased]
        ## [1.1.0]
        [#3]: {U}/pull/3
        """);
  }

  @Test
  void acceptsBranchesPrereleasesAndUnlistedTags() {
    rule.accepts(
        """
        ## [1.3.0]({U}/compare/v1.2.0...v1.3.0)
        ## 1.3.0-rc.1
        ## [1.2.2]({U}/compare/v1.2.1...v1.2.2)
        ## 1.2.0
        """);
    rule.accepts(
        """
        ## [1.2.0]({U}/compare/app%401.1.0...app%401.2.0)
        ## 1.1.0
        """);
  }

  @Test
  void findsASkippedPatchInAFileWithoutBranches() {
    rule.findsButLeaves(
        """
        ## [1.4.0]({U}/compare/«v1.3.1»...v1.4.0)
        ## 1.3.2
        ## 1.3.1
        ## [1.3.0]({U}/compare/v1.2.1...v1.3.0)
        ## 1.2.1
        ## [1.2.0]({U}/compare/v1.1.1...v1.2.0)
        ## 1.1.1
        ## [1.1.0]({U}/compare/v1.0.1...v1.1.0)
        ## 1.0.1
        """);
  }

  @Test
  void acceptsOneReleaseBranch() {
    rule.accepts(
        """
        ## [2.0.0]({U}/compare/v1.4.0...v2.0.0)
        ## 1.5.0
        ## [1.4.0]({U}/compare/v1.3.0...v1.4.0)
        ## 1.3.1
        ## [1.3.0]({U}/compare/v1.2.1...v1.3.0)
        ## 1.2.1
        ## [1.2.0]({U}/compare/v1.1.1...v1.2.0)
        ## 1.1.1
        ## [1.1.0]({U}/compare/v1.0.1...v1.1.0)
        ## 1.0.1
        """);
  }

  @Test
  void checksTheLinkBelowTheHeading() {
    rule.findsButLeaves(
        """
        ## 1.2.0
        [Full Changelog]({U}/compare/«v1.0.0»...v1.2.0)
        ## 1.1.0
        [Queue]({U}/compare/v3.0.0...v4.0.0)
        ## 1.0.0
        """);
  }

  @Test
  void correctsATagThatAnotherLinkContradicts() {
    rule.offers(
        "Change to v1.1.0",
        """
        ## [1.2.0]({U}/compare/v1.1.0...v1.2.0)
        ## [1.1.0]({U}/compare/v1.0.0...1.1.0)
        """,
        """
        ## [1.2.0]({U}/compare/v1.1.0...v1.2.0)
        ## [1.1.0]({U}/compare/v1.0.0...v1.1.0)
        """);
    rule.offers(
        "Change to cli@1.1.0",
        """
        ## [cli@1.2.0]({U}/compare/core@7.0.0...cli@1.2.0)
        ## [cli@1.1.0]({U}/compare/cli@1.0.0...cli@1.1.0)
        """,
        """
        ## [cli@1.2.0]({U}/compare/cli@1.1.0...cli@1.2.0)
        ## [cli@1.1.0]({U}/compare/cli@1.0.0...cli@1.1.0)
        """);
  }

  @Test
  void acceptsAChangeInHowTagsAreNamed() {
    rule.accepts(
        """
        ## [1.3.0]({U}/compare/app-v1.2.0...app-v1.3.0)
        ## [1.2.0]({U}/compare/1.1.0...app-v1.2.0)
        ## [1.1.0]({U}/compare/1.0.0...1.1.0)
        """);
    rule.accepts(
        """
        ## [v1.1.0]({U}/compare/1.1.0...v1.1.0)
        ## [1.1.0]({U}/compare/1.0.0...1.1.0)
        ## 1.0.0
        """);
  }

  @Test
  void givesALinkItsRepository() {
    rule.offers(
        "Link to https://github.com/acme/app",
        """
        ## [1.2.0](///compare/v1.1.0...v1.2.0)
        ## [1.1.0]({U}/compare/v1.0.0...v1.1.0)
        """,
        """
        ## [1.2.0]({U}/compare/v1.1.0...v1.2.0)
        ## [1.1.0]({U}/compare/v1.0.0...v1.1.0)
        """);
    rule.accepts(
        """
        ## [1.2.0](../../compare/v1.1.0...v1.2.0)
        ## 1.1.0
        """);
  }

  @Test
  void acceptsTagsThatAreNumberedApart() {
    rule.accepts(
        """
        ## [Unreleased]({U}/compare/queue/v0.3.0...HEAD)
        ## [1.1.0]({U}/releases/tag/v1.1.0)
        ## [0.4b0]({U}/releases/tag/v0.4.0)
        """);
  }
}
