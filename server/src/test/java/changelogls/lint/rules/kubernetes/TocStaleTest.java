package changelogls.lint.rules.kubernetes;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class TocStaleTest {
  private final RuleCheck rule = RuleCheck.of("toc-stale");

  @Test
  void regeneratesWithTheGeneratorsAnchors() {
    rule.offers(
        "Regenerate the table of contents",
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->
        - [v1.4.0](#v140)
        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.1
        ## What’s New (API & CLI)
        ### Feature
        # v1.4.0
        ## Changes by Kind
        ### Feature
        """,
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->

        - [v1.4.1](#v141)
          - [What’s New (API & CLI)](#whats-new-api--cli)
            - [Feature](#feature)
        - [v1.4.0](#v140)
          - [Changes by Kind](#changes-by-kind)
            - [Feature](#feature-1)

        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.1
        ## What’s New (API & CLI)
        ### Feature
        # v1.4.0
        ## Changes by Kind
        ### Feature
        """);
  }

  @Test
  void findsAMissingHeadingAndADeadLink() {
    rule.findsButLeaves(
        """
        «<!-- BEGIN MUNGE: GENERATED_TOC -->»
        - [v1.4.0](#v140)
        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.1
        # v1.4.0
        """);
    rule.findsButLeaves(
        """
        «<!-- BEGIN MUNGE: GENERATED_TOC -->»
        - [v1.4.1](#v141)
        - [v1.4.0](#v140)
        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.0
        """);
  }

  @Test
  void acceptsACurrentTableOfAnyDepth() {
    rule.accepts(
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->

        - [v1.4.1](#v141)
          - [What’s New (API & CLI)](#whats-new-api--cli)
            - [Feature](#feature)
        - [v1.4.0](#v140)
          - [Changes by Kind](#changes-by-kind)
            - [Feature](#feature-1)

        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.1
        ## What’s New (API & CLI)
        ### Feature
        # v1.4.0
        ## Changes by Kind
        ### Feature
        """);
    rule.accepts(
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->
        - [v1.4.0](#v140)
        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.0
        ## Changes by Kind
        """);
  }

  @Test
  void leavesTablesKeptByHand() {
    rule.accepts(
        """
        - [v1.4.0](#v140)

        # v1.4.1
        # v1.4.0
        """);
  }
}
