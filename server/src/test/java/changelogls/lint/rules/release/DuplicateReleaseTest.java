package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicateReleaseTest {
  private final RuleCheck rule = RuleCheck.of("duplicate-release");

  @Test
  void findsOneVersionInAnySpelling() {
    rule.findsButLeaves(
        """
        ## v1.1.0 - 2024-03-02
        ## «1.1.0» - 2024-03-01
        """);
    rule.findsButLeaves(
        """
        ## 1.0.0-RC1
        ## «1.0.0-rc.1»
        """);
    rule.findsButLeaves(
        """
        ## [1.1.0]
        ## [«1.1.0»] [YANKED]
        """);
  }

  @Test
  void findsTwoPendingReleases() {
    rule.findsButLeaves(
        """
        ## Unreleased
        ## [«Unreleased»]
        ## 1.0.0
        """);
  }

  @Test
  void tellsPackagesApart() {
    rule.findsButLeaves(
        """
        ## app@1.0.0
        ## cli@1.0.0
        ## «app@1.0.0»
        """);
    rule.accepts(
        """
        # app
        ## Unreleased
        ## 1.0.0
        # cli
        ## Unreleased
        ## 1.0.0
        """);
    rule.accepts(
        """
        ## 5.0.0
        ### core@2.0.0
        ## 4.0.0
        ### core@2.0.0
        """);
  }

  @Test
  void tellsRemarksApart() {
    rule.accepts(
        """
        ## 1.0.0 (iOS)
        ## 1.0.0 (Android)
        """);
    rule.accepts(
        """
        ## 2.0 Beta 2
        ## 2.0 Beta 1
        """);
  }

  @Test
  void looksAcrossYears() {
    rule.findsButLeaves(
        """
        ## 2025
        ### 1.0.0
        ## 2024
        ### «1.0.0»
        """);
  }

  @Test
  void acceptsAVersionRepeatedUnderItsOwnHeading() {
    rule.accepts(
        """
        # 1.2.0
        ## 1.2.0 (2024-03-02)
        """);
  }

  @Test
  void aRepeatedRunOfReleasesIsReportedOnceWhereItStarts() {
    String text =
        """
        ## 1.2.0
        ## 1.1.0
        ## 1.0.0
        ## «1.2.0»
        ## 1.1.0
        ## 1.0.0
        """;
    rule.finds(text);
    RuleCheck.of("release-order").accepts(text.replaceAll("[«»]", ""));
  }
}
