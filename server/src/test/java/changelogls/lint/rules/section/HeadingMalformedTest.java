package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class HeadingMalformedTest {
  private final RuleCheck rule = RuleCheck.of("heading-malformed");

  @Test
  void findsAHeadingWithoutItsSpace() {
    rule.findsButLeaves(
        """
        «#Changelog»

        «##1.1.0 (2024-03-01)»

        «###\u00a0Added»

        - Export.
        «###Fixed»
        - A leak.

        ## 1.0.0
        """);
    rule.offers("Add an ordinary space", "##\u00a01.1.0", "## 1.1.0");
  }

  @Test
  void movesAGluedHeadingToALineOfItsOwn() {
    rule.offers(
        "Start a new line",
        """
        ## 1.1.0

        - Export. (#4)## 1.0.0 - 2024-03-01
        """,
        """
        ## 1.1.0

        - Export. (#4)

        ## 1.0.0 - 2024-03-01
        """);
  }

  @Test
  void findsAReleaseInsideAnEntry() {
    rule.offers(
        "Remove the indentation",
        """
        ## 1.1.0
        - Export.

          ## 1.0.0 - 2024-03-01
        """,
        """
        ## 1.1.0
        - Export.

        ## 1.0.0 - 2024-03-01
        """);
  }

  @Test
  void acceptsOtherHashSigns() {
    rule.accepts(
        """
        ## 1.1.0 ##

        #12 came with 1.0.0 (2024-03-01).

        #hashtags are kept.

        - Supported C# 9.0
        - Read `a## Title` and "## 1.0.0 - 2024-03-01" as headings, and so is ## Title
        - Export.

          ### Details

        ```
        ##Comment
        ```
        """);
  }

  @Test
  void findsAnEscapedHeading() {
    rule.offers(
        "Remove the backslash",
        """
        ## 1.0.0

        \\### Added
        """,
        """
        ## 1.0.0

        ### Added
        """);
  }
}
