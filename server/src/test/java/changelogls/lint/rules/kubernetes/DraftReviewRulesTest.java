package changelogls.lint.rules.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DraftReviewRulesTest {
  private final RuleCheck urgent = RuleCheck.of("urgent-misplaced").inDraft();
  private final RuleCheck superseded = RuleCheck.of("entry-superseded").inDraft();

  @Test
  void findsAnUrgentNoteThatIsOnlyUnderItsKind() {
    urgent.findsButLeaves(
        """
        ## Urgent Upgrade Notes

        - ACTION REQUIRED: Removed a flag. (#1, @ada)

        ## Changes by Kind

        ### Feature

        - ACTION REQUIRED: Removed a flag. (#1, @ada)
        - Renamed a metric. Action required: update your alerts. «(#2, @ada)»
        - Added a limit, with no action required. (#3, @ada)
        """);
  }

  @Test
  void movesTheOnlyNoteOfChangesByKindAtTheEndOfTheFile() {
    urgent.offers(
        "Move to Urgent Upgrade Notes",
        """
        # Draft

        ## Changes by Kind

        - ACTION REQUIRED: Renamed a metric. (#2, @ada)
        """,
        """
        # Draft

        ## Urgent Upgrade Notes

        ### (No, really, you MUST read this before you upgrade)

        - ACTION REQUIRED: Renamed a metric. (#2, @ada)

        ## Changes by Kind
        """);
  }

  @Test
  void movesANoteToTheUrgentOnes() {
    urgent.offers(
        "Move to Urgent Upgrade Notes",
        """
        ## Urgent Upgrade Notes

        ### (No, really, you MUST read this before you upgrade)

        - Removed a flag. (#1, @ada)

        ## Changes by Kind

        ### Feature

        - ACTION REQUIRED: Renamed a metric. (#2, @ada)
        - Added a limit. (#3, @ada)
        """,
        """
        ## Urgent Upgrade Notes

        ### (No, really, you MUST read this before you upgrade)

        - Removed a flag. (#1, @ada)
        - ACTION REQUIRED: Renamed a metric. (#2, @ada)

        ## Changes by Kind

        ### Feature

        - Added a limit. (#3, @ada)
        """);
  }

  @Test
  void makesTheUrgentNotesIfThereAreNone() {
    urgent.offers(
        "Move to Urgent Upgrade Notes",
        """
        ## Changes by Kind

        ### Feature

        - ACTION REQUIRED: Renamed a metric. (#2, @ada)
        - Added a limit. (#3, @ada)
        """,
        """
        ## Urgent Upgrade Notes

        ### (No, really, you MUST read this before you upgrade)

        - ACTION REQUIRED: Renamed a metric. (#2, @ada)

        ## Changes by Kind

        ### Feature

        - Added a limit. (#3, @ada)
        """);
  }

  @Test
  void findsABumpThatALaterNoteReplaces() {
    superseded.findsButLeaves(
        """
        - Updated the Go version to `v2.1.10`. (#9, @ada)
        «- Kubernetes is now built with Go 2.1.9. (#5, @ada)»
        - Updated the store's client to v3.1.0. (#2, @ada)
        - Updated the store to v3.2.0. (#3, @ada)
        - Updated the proxy to v1.0.0, which drops a flag. (#4, @ada)
        - Updated the proxy to v1.1.0. (#6, @ada)
        - Updated the agent to v5.1.0. (#7, @ada)
        - Updated the agent to v5.0.0. (#8, @ada)
        """);
    superseded.offers(
        "Remove this entry",
        """
        - Bumped the agent to v5.0.0. (#7, @ada)
        - Updated the agent to v5.1.0. (#8, @ada)
        """,
        """
        - Updated the agent to v5.1.0. (#8, @ada)
        """);
  }

  @Test
  void aRunOfBumpsIsOneFindingWithHintsOnTheRest() {
    String draft =
        """
        - Updated etcd to `v3.6.1`. (#1, @ada)
        - Updated etcd to `v3.6.2`. (#2, @ada)
        - Updated etcd to `v3.6.3`. (#3, @ada)
        """;
    assertThat(superseded.findings(draft))
        .map(Finding::severity)
        .containsExactly(Severity.INFORMATION, Severity.HINT);
  }
}
