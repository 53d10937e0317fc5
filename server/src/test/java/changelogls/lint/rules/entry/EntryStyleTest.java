package changelogls.lint.rules.entry;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.lint.RuleCheck;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import changelogls.workspace.project.Project;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryStyleTest {
  private final RuleCheck rule =
      RuleCheck.of("entry-style").withSettings("{\"rules\": {\"entry-style\": \"hint\"}}");

  @Test
  void findsTenseCapitalAndPunctuation() {
    rule.findsButLeaves(
        """
        ## Unreleased
        - «Adds» a limit.
        - «fixed» a leak. (#5)
        - kubeadm: «simplify» joining.
        - «the» limit is gone.
        - Added expor«t» (#6, @ada) [SIG Node]
        """);
  }

  @Test
  void offersEachCorrection() {
    rule.offers(
        "Change to Dropped",
        """
        - drop a flag.
        """,
        """
        - Dropped a flag.
        """);
    rule.offers(
        "Add a full stop",
        """
        - Dropped `-x` (#6, @ada)
        """,
        """
        - Dropped `-x`. (#6, @ada)
        """);
  }

  private static String fixedInDraft(String text) {
    Report report = Project.DEFAULTS.forFile("release-notes-draft.md").check(Changelog.parse(text));
    return Edits.apply(text, FixAll.ofRules(report, List.of("entry-style")).edits());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Add a flag and remove the old one. | Added a flag and removed the old one.
          Promote it to beta and enable it. | Promoted it to beta and enabled it.
          Add a flag to create and delete pods. | Added a flag to create and delete pods.
          Fix a crash when users add and remove pods. | Fixed a crash when users add and remove pods.
          Applies the limit. | Applied the limit.
          Update to Go 2. | Updated to Go 2.
          Support sparse files. | Supported sparse files.
          DRA: fixed a leak. | DRA: Fixed a leak.
          Added a limit (off by default) | Added a limit (off by default).
          Added the mode "fast" | Added the mode "fast".
          Added a limit, | Added a limit.
          "Added a limit." | Added a limit.
          "Added a limit". | Added a limit.
          "Add the "fast" mode" | Added the "fast" mode.
          'Kept the pod''s ''fast'' mode.' | Kept the pod's 'fast' mode.
          Added the the limit. | Added the limit.
          Made the Kubelet faster. | Made the kubelet faster.
          """)
  void fixesGiveWhatAReviewerWrites(String before, String after) {
    assertThat(fixedInDraft("- " + before + " (#6, @ada)")).isEqualTo("- " + after + " (#6, @ada)");
  }

  @Test
  void acceptsNounsInstructionsAndQuotations() {
    rule.inDraft()
        .accepts(
            """
            - Support for sparse files landed.
            - Log messages are shorter.
            - Changes to labels take effect at once.
            - ACTION REQUIRED: Remove the flag from your configuration.
            - "Fast" is now called "quick".
            - Changed the message to "Try again."
            - Added a limit. (It is off by default.)
            - Checked that that works with `go go`.
            - Kubelet restarts are faster.
            """);
  }

  @Test
  void acceptsNamesListsAndReleases() {
    rule.accepts(
        """
        ## Unreleased
        - kubectl is faster (#5).
        - Added flags:
          - one
        - Add-ons load lazily.
        ## 1.0.0
        - add export
        """);
  }
}
