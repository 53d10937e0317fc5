package changelogls.lint.rules.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleCheck;
import changelogls.model.Changelog;
import changelogls.text.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class SigMissingTest {
  private final RuleCheck rule =
      Known.check(
          "sig-missing",
          Known.draft(
              Known.note(1, "Fixed a leak", "ada", "node", "api-machinery"),
              Known.note(2, "Added the image cache", "ada", "cli"),
              Known.note(3, "No SIGs", "ada"),
              Known.note(4, "Odd label", "ada", "node", "x](y)")));

  @Test
  void fixAllAddsTheListAfterTheCredit() {
    rule.fixes(
        """
        - Fixed a leak ({pr 1}, {by ada})
        - Added:
          - the image cache (#2, @ada)
        """,
        """
        - Fixed a leak ({pr 1}, {by ada}) [SIG API Machinery and Node]
        - Added:
          - the image cache (#2, @ada) [SIG CLI]
        """);
  }

  @Test
  void savingDoesNot() {
    String text = "- Fixed a leak (#1, @ada)\n";
    Report report = rule.project().check(Changelog.parse(text));
    assertThat(report.findings()).extracting(Finding::rule).contains("sig-missing");
    assertThat(FixAll.onSave(report, List.of(new Span(0, text.length())), List.of()).edits())
        .isEmpty();
  }

  @Test
  void leavesWhatHasNoListOrMayBeAnotherNote() {
    rule.accepts(
        """
        - Fixed a leak (#1, @ada) [SIG Node]
        - Fixed a leak (#1, @bo)
        - Added the image cache (#1, @ada)
        - No SIGs (#3, @ada)
        - Odd label (#4, @ada)
        - Unknown (#5, @ada)
        - Fixed a leak (#1, @ada
        """);
  }
}
