package changelogls.lint.rules.release;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReleaseSinceTest {
  private final RuleCheck rule = RuleCheck.of("release-since");

  @Test
  void findsASkippedOrLaterRelease() {
    rule.findsButLeaves(
        """
        # v1.4.2
        ## Changelog since v«1.4.0»
        # v1.4.1
        ## Changelog since v«1.4.1»
        # v1.4.0
        """);
  }

  @Test
  void offersTheReleaseBefore() {
    rule.offers(
        "Change to 1.4.1",
        """
        # v1.4.2
        ## Changelog since v1.3.9
        # v1.4.1
        """,
        """
        # v1.4.2
        ## Changelog since v1.4.1
        # v1.4.1
        """);
  }

  @Test
  void acceptsWhatTheGeneratorWrites() {
    rule.accepts(
        """
        # v1.4.2
        ## Changelog since v1.4.1
        # v1.4.0
        ## Changelog since v1.3.0
        # v1.4.0-rc.1
        ## Changelog since v1.4.0-alpha.1
        # v1.4.0-rc.0
        ## Changelog since v1.4.0-alpha.1
        # v1.4.0-alpha.1
        ## Changelog since v1.3.0
        """);
  }

  @Test
  void findsALoneReleaseThatCountsFromItself() {
    rule.findsButLeaves(
        """
        # v1.4.0
        ## Changelog since v«1.4.0»
        """);
  }
}
