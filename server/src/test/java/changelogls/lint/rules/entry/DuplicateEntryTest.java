package changelogls.lint.rules.entry;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import changelogls.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicateEntryTest {
  private final RuleCheck rule = RuleCheck.of("duplicate-entry");

  @Test
  void theLaterCopyIsReportedAndPointsAtTheFirst() {
    String text =
        """
        - Fixed a leak. (#8)
        - Other
        «*   Fixed a
            leak.  (#8)»
        """;
    rule.finds(text);
    assertThat(rule.findings(text).get(0).related().get(0).span()).isEqualTo(new Span(0, 20));
  }

  @Test
  void removalKeepsTheSpacingAndTheFilesEnding() {
    rule.fixes(
        """
        - a

        - b

        - b

        ## Next
        """,
        """
        - a

        - b

        ## Next
        """);
    rule.fixes(
        """
        - a
        - a
        - a""",
        "- a");
    rule.fixes(
        """
        - a
          - x
          - x
        - a
          - x
        """,
        """
        - a
          - x
        """);
  }

  @Test
  void copiesThatAreEqualOnceMendedGoInOneRun() {
    rule.fixes(
        """
        - a (#1, @b) [SIG node]
        - a (#1, @b) [SIG Node]
        """,
        "- a (#1, @b) [SIG Node]\n");
  }

  @Test
  void childrenCodeAndParentsTellEntriesApart() {
    rule.accepts(
        """
        - deps
          - one
        - deps
          - two
        """);
    rule.accepts(
        """
        - lib
          - Fix parsing
        - other
          - Fix parsing
        """);
    rule.accepts(
        """
        - Set:
          ```
          a:
           b
          ```
        - Set:
          ```
          a:
          b
          ```
        """);
  }

  @Test
  void listsWithTheirOwnIntroductionMayRepeat() {
    rule.accepts(
        """
        On Linux:

        - Restart

        On Windows:

        - Restart
        """);
    rule.accepts(
        """
        1. Restart
        2. Wait
        3. Restart
        """);
    rule.accepts(
        """
        -
        -
        """);
    rule.accepts(
        """
        ## Urgent Upgrade Notes
          - One:
          - restart
          - wait (#1, @a)
          - Two:
          - restart
          - pray (#2, @a)
        """);
  }

  @Test
  void aCopyThatIntroducesOtherTextIsNotRemoved() {
    rule.findsButLeaves(
        """
        - Added a flag to run it (#1)
        - Added a pool (#2)
        «- Added a flag to run it (#1)»

        ```
        two
        ```
        """);
    rule.findsButLeaves(
        """
        - a (#1, @b)
        «- a (#1, @b)»
          - part (#2, @b)
        """);
  }

  @Test
  void underAnotherHeadingItIsInformation() {
    String text =
        """
        ### Added

        - A flag (#1)

        ### Fixed

        «- A flag (#1)»
        - More
        """;
    rule.findsButLeaves(text);
    assertThat(rule.findings(text).get(0).severity()).isEqualTo(Severity.INFORMATION);
    rule.offers(
        "Remove this copy",
        text,
        """
        ### Added

        - A flag (#1)

        ### Fixed

        - More
        """);
    rule.accepts(
        """
        ### Highlights
        - A flag (#1)
        ### Added
        - A flag (#1)
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Removed:",
        "###Removed",
        "**Windows**",
        "  ## 1.0.1",
        "v1.0.1",
        "- Windows:",
        "- **cli**",
        "- v1.0.1"
      })
  void aLabelStartsAnotherListEvenWithoutABlankLine(String label) {
    rule.accepts(
        """
        - Support for Python 3.12
        - A flag
        """
            + label
            + "\n- Support for Python 3.12\n");
  }

  @Test
  void aCopyThatLeansOnItsNeighboursIsNotRemoved() {
    rule.accepts(
        """
        - Fixed A
        - Same for Windows
        - Fixed B
        - Same for Windows
        """);
    rule.findsButLeaves(
        """
        - --foo
        - "1"
        - --bar
        «- "1"»
        """);
    rule.findsButLeaves(
        """
        - Changed the default
        - Other
        «- Changed the default»

        This one affects only Windows.
        """);
    rule.findsButLeaves(
        """
        Linux:

        - Fix crash (#5, @ada)

        Windows:

        - Other (#6, @bo)
        «- Fix crash (#5, @ada)»
        """);
  }

  @Test
  void aReferenceUnderAnotherLabelIsInformation() {
    assertThat(
            rule.findings(
                """
        Best:

        - A flag (#1)

        All:

        - A flag (#1)
        """))
        .extracting(Finding::severity)
        .containsExactly(Severity.INFORMATION);
  }

  @Test
  void spacingInACodeSpanIsContent() {
    rule.accepts(
        """
        - Trim `a  b` (#1)
        - Trim `a b` (#1)
        """);
    rule.finds(
        """
        - Trim `a b` (#1)
        «- Trim `a
          b` (#1)»
        """);
  }

  @Test
  void removalNeverMakesTheNextNoteADetailOfAnother() {
    rule.findsButLeaves(
        """
        ## Urgent Upgrade Notes
        - a (#1, @b)
        - Other
        «- a (#1, @b)»
         - Next
        """);
  }

  @Test
  void aCopyFurtherDownNeedsASentenceAndOnlyCitedEntriesBetween() {
    rule.findsButLeaves(
        """
        - Fix typo (#1)
        - Added a pool (#2)
        «- Fix typo (#1)»
        """);
    rule.findsButLeaves(
        """
        - Fixed a leak (#1)
        - Added a pool without a reference
        «- Fixed a leak (#1)»
        """);
  }

  @Test
  void aCopyStaysIfTheNextBulletIsARemarkOnIt() {
    rule.findsButLeaves(
        """
        - Removed the old timer (#1)
        - Added a pool (#2)
        «- Removed the old timer (#1)»
        - BREAKING CHANGE
        """);
  }

  @Test
  void aPlaceholderWithACreditIsReportedButStays() {
    rule.findsButLeaves(
        """
        - NONE (#1, @ada)
        «- NONE (#1, @ada)»
        """);
  }

  @Test
  void wordsInAnotherScriptAreNoRemark() {
    rule.finds(
        """
        - 修复了内存泄漏 #1
        - 增加了连接池 #2
        «- 修复了内存泄漏 #1»
        """);
  }

  @Test
  void aSentenceThatEndsInItsReferenceIsNoRemark() {
    rule.finds(
        """
        - Fixed a leak of sockets that came in #1
        - Added a pool #2
        «- Fixed a leak of sockets that came in #1»
        """);
  }
}
