package changelogls.lint.rules.entry;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Invariants;
import changelogls.config.Severity;
import changelogls.lint.Report;
import changelogls.lint.RuleCheck;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Span;
import org.junit.jupiter.api.Test;

class AlreadyReleasedTest {
  private final RuleCheck rule = RuleCheck.of("already-released");

  @Test
  void aPendingEntryThatShipped() {
    String text =
        """
        ## Unreleased

        «- Fix a leak (#3)»
        - New

        ## 2.0.0

        - Fixed a leak ({pr 3})
        """;
    rule.findsButLeaves(text);
    rule.offers(
        "Remove the pending entry",
        text,
        """
        ## Unreleased

        - New

        ## 2.0.0

        - Fixed a leak ({pr 3})
        """);
    rule.finds(
        """
        ## Unreleased
        «- Added export to CSV»
        ## 2.0.0
        - Added export to CSV
        """);
  }

  @Test
  void routineTextsAndFurtherWorkOnAnIssueAreFine() {
    rule.accepts(
        """
        ## Unreleased
        - Updated all the dependencies
        ## 2.0.0
        - Updated all the dependencies
        """);
    rule.accepts(
        """
        ## Unreleased
        - Minor bug fixes
        ## 2.0.1
        - Minor bug fixes
        ## 2.0.0
        - Minor bug fixes
        """);
    rule.accepts(
        """
        ## Unreleased
        - Added import (#3)
        ## 2.0.0
        - Added export (#3)
        """);
    rule.accepts(
        """
        ## Unreleased
        - Fixed a leak (#4)
        ## 2.0.0
        - Fixed a leak (#3)
        """);
  }

  @Test
  void prereleasesAndBackportsAreFine() {
    rule.accepts(
        """
        ## Unreleased
        - Fixed a leak (#3)
        ## 2.0.0-rc.1
        - Fixed a leak (#3)
        """);
    rule.accepts(
        """
        ## Unreleased
        - Fixed a leak (#3)
        ## 2.0.0
        - Other
        ## 1.9.4
        - Fixed a leak (#3)
        """);
  }

  @Test
  void twoFinalReleasesOfOneLineAreInformation() {
    String text =
        """
        # v1.4.2
        «- Reworded. (#3, @a) [SIG Node]»
        # v1.4.1
        - Fixed a leak. (#3, @a) [SIG Node]
        """;
    rule.finds(text);
    assertThat(rule.findings(text).get(0).severity()).isEqualTo(Severity.INFORMATION);
  }

  @Test
  void aDoubledReleaseIsLeftToDuplicateRelease() {
    rule.accepts(
        """
        ## 1.0.0
        - Fixed a leak (#3)
        ## 1.0.0
        - Fixed a leak (#3)
        """);
  }

  @Test
  void followUpsKnownIssuesAndInvitationsComeBack() {
    rule.accepts(
        """
        ## Unreleased
        - Closed idle sockets on Windows too. (#5, #9)
        - Your contribution here.
        ### Known issues
        - The pool may stall under load. (#3)
        ## 1.0.0
        - Closed idle sockets. (#5)
        - Your contribution here.
        ### Known issues
        - The pool may stall under load. (#3)
        """);
  }

  @Test
  void aHeadingThatBecomesASeriesTakesItsFindingsAlong() {
    String text =
        """
        ## 1.2
        - Fixed a leak. (#3)
        ## 1.2.1
        - Fixed a leak. (#3)
        """;
    assertThat(rule.findings(text)).hasSize(1);
    Report before = Invariants.ALL_RULES.check(Changelog.parse(text));
    Invariants.incrementalEqualsFresh(before, Edit.delete(new Span(0, 1)));
  }

  @Test
  void aPreviewIsListedAgainWhenItBecomesStable() {
    String text =
        """
        ## Unreleased
        ### %s
        «- Wrap long imports in parentheses. (#5)»
        ## 1.0.0
        ### %s
        - Wrap long imports in parentheses. (#5)
        """;
    rule.findsButLeaves(text.formatted("Preview", "Preview"));
    rule.findsButLeaves(text.formatted("Changed", "Added"));
    String unmarked = text.replaceAll("[«»]", "");
    rule.accepts(unmarked.formatted("Highlights", "Preview"));
    rule.accepts(unmarked.formatted("Stabilized", "Preview features"));
  }

  @Test
  void wordsWithoutAReferenceMayBeUsedAgainAfterAnotherRelease() {
    rule.accepts(
        """
        ## Unreleased
        - Removed stale advice from the pool's manual.
        ## 1.0.1
        - Fixed a leak.
        ## 1.0.0
        - Removed stale advice from the pool's manual.
        """);
  }
}
