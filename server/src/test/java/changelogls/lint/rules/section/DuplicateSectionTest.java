package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicateSectionTest {
  private static final String MERGE = "Merge into the first section";
  private final RuleCheck rule = RuleCheck.of("duplicate-section");

  @Test
  void caseAndEmojiDoNotMakeAnotherHeading() {
    rule.findsButLeaves(
        """
        ## 1.0.0
        ### Fixed
        - a
        ### «🐛 fixed»
        - b
        """);
    rule.accepts(
        """
        ## 1.0.0
        ### C
        - a
        ### C++
        - b
        """);
  }

  @Test
  void otherParentsAndReleasesMayHaveTheSameHeading() {
    rule.accepts(
        """
        ## 1.1.0
        ### App
        #### Fixed
        - a
        ### Lib
        #### Fixed
        - b
        ## 1.0.0
        ### App
        - c
        """);
    rule.accepts(
        """
        ## Changelog since v1.1.0
        ## Fixed
        - a
        ## Changelog since v1.0.0
        ## Fixed
        - b
        """);
  }

  @Test
  void mergingMovesEntriesAndLeavesTheDefinitions() {
    rule.offers(
        MERGE,
        """
        ### Fixed

        - a

        ### Added

        - b

        ### Fixed

        - c

        [x]: /u
        """,
        """
        ### Fixed

        - a
        - c

        ### Added

        - b

        [x]: /u
        """);
    rule.offers(
        MERGE,
        """
        ### Fixed

        - a

        ### Fixed

        - c""",
        """
        ### Fixed

        - a
        - c""");
  }

  @Test
  void mergingMovesSubsections() {
    rule.offers(
        MERGE,
        """
        ## Deps

        ### Old
        x

        ## Other

        ## Deps

        ### New
        y
        """,
        """
        ## Deps

        ### Old
        x

        ### New
        y

        ## Other
        """);
  }

  @Test
  void findsARepeatedTitle() {
    rule.findsButLeaves(
        """
        # History
        ## 1.1.0
        # «History»
        ## 1.0.0
        """);
  }

  @Test
  void leavesSectionsThatRepeatAfterAMalformedHeading() {
    rule.accepts(
        """
        ## 1.1.0
        ### Fixed
        - A race.

        ##1.0.0
        ### Fixed
        - A leak.
        """);
  }
}
