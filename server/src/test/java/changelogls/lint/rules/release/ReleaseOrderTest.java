package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseOrderTest {
  private final RuleCheck rule = RuleCheck.of("release-order");

  @Test
  void findsAMisplacedReleaseOnce() {
    rule.findsButLeaves(
        """
        ## 1.4.0
        ## 1.1.0
        ## «1.3.0»
        ## 1.2.0
        ## 1.0.0
        """);
    rule.findsButLeaves(
        """
        ## 1.2.3
        ## 1.2.1
        ## «1.2.2»
        ## 1.2.0
        """);
    rule.findsButLeaves(
        """
        ## 1.1.0
        ## 1.0.0-rc.1
        ## «1.0.0»
        ## 0.9.0
        """);
  }

  @Test
  void followsTheFilesDirection() {
    rule.accepts(
        """
        ## 1.0.0
        ## 1.1.0
        ## 1.2.0
        ## Unreleased
        """);
    rule.findsButLeaves(
        """
        ## 1.0.0
        ## 1.1.0
        ## «1.3.0»
        ## 1.2.0
        ## 1.4.0
        """);
  }

  @Test
  void findsPendingWorkBelowARelease() {
    rule.findsButLeaves(
        """
        ## 1.2.0
        ## «Unreleased»
        ## 1.1.0
        ## 1.0.0
        """);
  }

  @Test
  void acceptsTheNextMajorVersionAboveHead() {
    rule.accepts(
        """
        ## 2.0.0
        - Removed the old parser.
        ## HEAD
        - Fixed a leak.
        ## 1.1.0
        ## 1.0.0
        """);
  }

  @Test
  void acceptsPatchesToOlderLines() {
    rule.accepts(
        """
        ## 1.3.1
        ## 1.2.5
        ## 1.3.0
        ## 1.2.4
        """);
    rule.accepts(
        """
        ## 2.1.0 - 2024-06-01
        ## 1.9.0 - 2024-05-01
        ## 2.0.0 - 2024-04-01
        ## 1.8.0 - 2024-03-01
        """);
  }

  @Test
  void findsWhatBothDateAndVersionPutElsewhere() {
    rule.findsButLeaves(
        """
        ## 2.1.0 - 2024-06-01
        ## 1.9.1 - 2024-03-05
        ## «2.0.0» - 2024-04-01
        ## 1.8.0 - 2024-03-01
        """);
  }

  @Test
  void ordersDatesWhereThereAreNoVersions() {
    rule.findsButLeaves(
        """
        ## 2024-06-01
        ## 2024-03-01
        ## «2024-04-01»
        ## 2024-01-01
        """);
  }

  @Test
  void knowsPep440AndLeavesOtherSuffixes() {
    rule.accepts(
        """
        ## 1.0.post1
        ## 1.0
        ## 1.0rc1
        ## 1.0b2
        ## 1.0a3
        ## 1.0-alpha2
        ## 1.0.dev1
        """);
    rule.accepts(
        """
        ## 1.1.0
        ## 1.0.2b
        ## 1.0.2a
        ## 1.0.2
        ## 1.0.1
        """);
  }

  @Test
  void ordersEachPackageOnItsOwn() {
    rule.accepts(
        """
        ## app@1.1.0
        ## cli@3.0.0
        ## app@1.0.0
        ## cli@2.0.0
        """);
  }

  @Test
  void decimalVersionsAreInOrder() {
    RuleCheck.of("release-order")
        .accepts("## 0.6\n## 0.5\n## 0.41\n## 0.4\n## 0.35\n## 0.3\n## 0.2\n");
  }
}
