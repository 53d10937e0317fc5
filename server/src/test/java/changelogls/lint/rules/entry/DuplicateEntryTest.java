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
    String text = "- Fixed a leak. (#8)\n- Other\n«*   Fixed a\n    leak.  (#8)»\n";
    rule.finds(text);
    assertThat(rule.findings(text).get(0).related().get(0).span()).isEqualTo(new Span(0, 20));
  }

  @Test
  void removalKeepsTheSpacingAndTheFilesEnding() {
    rule.fixes("- a\n\n- b\n\n- a\n\n## Next\n", "- a\n\n- b\n\n## Next\n");
    rule.fixes("- a\n- a\n- a", "- a");
    rule.fixes("- a\n  - x\n  - x\n- a\n  - x\n", "- a\n  - x\n");
  }

  @Test
  void copiesThatAreEqualOnceMendedGoInOneRun() {
    rule.fixes("- a (#1, @b) [SIG node]\n- a (#1, @b) [SIG Node]\n", "- a (#1, @b) [SIG Node]\n");
  }

  @Test
  void childrenCodeAndParentsTellEntriesApart() {
    rule.accepts("- deps\n  - one\n- deps\n  - two\n");
    rule.accepts("- lib\n  - Fix parsing\n- other\n  - Fix parsing\n");
    rule.accepts("- Set:\n  ```\n  a:\n   b\n  ```\n- Set:\n  ```\n  a:\n  b\n  ```\n");
  }

  @Test
  void listsWithTheirOwnIntroductionMayRepeat() {
    rule.accepts("On Linux:\n\n- Restart\n\nOn Windows:\n\n- Restart\n");
    rule.accepts("1. Restart\n2. Wait\n3. Restart\n");
    rule.accepts("-\n-\n");
    rule.accepts(
        "## Urgent Upgrade Notes\n  - One:\n  - restart\n  - wait (#1, @a)\n  - Two:\n  - restart\n  - pray (#2, @a)\n");
  }

  @Test
  void aCopyThatIntroducesOtherTextIsNotRemoved() {
    rule.findsButLeaves("- Run:\n\n```\none\n```\n\n- Run (#1):\n«- Run (#1):»\n\n```\ntwo\n```\n");
    rule.findsButLeaves("- a (#1, @b)\n«- a (#1, @b)»\n  - part (#2, @b)\n");
  }

  @Test
  void underAnotherHeadingItIsInformation() {
    String text = "### Added\n\n- A flag (#1)\n\n### Fixed\n\n«- A flag (#1)»\n- More\n";
    rule.findsButLeaves(text);
    assertThat(rule.findings(text).get(0).severity()).isEqualTo(Severity.INFORMATION);
    rule.offers("Remove this copy", text, "### Added\n\n- A flag (#1)\n\n### Fixed\n\n- More\n");
    rule.accepts("### Highlights\n- A flag (#1)\n### Added\n- A flag (#1)\n");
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
    rule.accepts("- Support for Python 3.12\n- A flag\n" + label + "\n- Support for Python 3.12\n");
  }

  @Test
  void aCopyThatLeansOnItsNeighboursIsNotRemoved() {
    rule.findsButLeaves("- Fixed A\n- Same for Windows\n- Fixed B\n«- Same for Windows»\n");
    rule.findsButLeaves("- --foo\n- \"1\"\n- --bar\n«- \"1\"»\n");
    rule.findsButLeaves(
        "- Changed the default\n- Other\n«- Changed the default»\n\nThis one affects only Windows.\n");
    rule.findsButLeaves(
        "Linux:\n\n- Fix crash (#5, @ada)\n\nWindows:\n\n- Other (#6, @bo)\n«- Fix crash (#5, @ada)»\n");
  }

  @Test
  void aReferenceUnderAnotherLabelIsInformation() {
    assertThat(rule.findings("Best:\n\n- A flag (#1)\n\nAll:\n\n- A flag (#1)\n"))
        .extracting(Finding::severity)
        .containsExactly(Severity.INFORMATION);
  }

  @Test
  void spacingInACodeSpanIsContent() {
    rule.accepts("- Trim `a  b` (#1)\n- Trim `a b` (#1)\n");
    rule.finds("- Trim `a b` (#1)\n«- Trim `a\n  b` (#1)»\n");
  }

  @Test
  void removalNeverMakesTheNextNoteADetailOfAnother() {
    rule.findsButLeaves(
        "## Urgent Upgrade Notes\n- a (#1, @b)\n- Other\n«- a (#1, @b)»\n - Next\n");
  }
}
