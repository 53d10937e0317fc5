package changelogls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Severity;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.workspace.project.Project;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionsTest {
  private final RuleCheck rule = RuleCheck.of("reference-placeholder");

  @Test
  void disableNextCoversOneWholeEntry() {
    rule.finds(
        "- a («#XXXX»)\n  <!-- changelog-ls-disable-next sig-format, reference-placeholder -- why -->\n- b\n\n  more (#XXXX)\n- c («#XXXX»)\n");
    rule.finds("<!-- changelog-ls-disable-next sig-format -->\n- a («#XXXX»)\n");
  }

  @Test
  void aRangeRunsToItsEnableOrTheEnd() {
    rule.finds(
        "<!-- changelog-ls-disable reference-placeholder -->\n## 2.0.0\n- a (#XXXX)\n## 1.0.0\n<!-- changelog-ls-enable -->\n- b («#XXXX»)\n");
    rule.finds(
        "<!-- changelog-ls-disable -->\n- a (#XXXX)\n<!-- changelog-ls-enable reference-placeholder -->\n- b («#XXXX»)\n");
    rule.finds("`<!-- changelog-ls-disable -->`\n- a («#XXXX»)\n");
  }

  @Test
  void aSuppressedFindingIsNotFixed() {
    String text = "- a\n  <!-- changelog-ls-disable-next duplicate-entry -->\n- a\n";
    rule.fixes(text, text);
  }

  @Test
  void aRuleThatThrowsIsLoggedAndTheOthersReport() {
    Rule.OnPassage broken =
        new Rule.OnPassage() {
          @Override
          public About about() {
            return new About("broken", Severity.ERROR, Severity.ERROR, "", "", "", "");
          }

          @Override
          public void check(Passage passage, Context context, Findings findings) {
            throw new IllegalStateException("thrown on purpose by a test");
          }
        };
    List<Rule> rules = Stream.concat(Stream.of(broken), Rules.ALL.stream()).toList();
    Changelog changelog = Changelog.parse("- a (#XXXX)\n- b\n");
    try (RuleFailures failures = new RuleFailures()) {
      assertThat(Report.of(changelog, rules, Project.DEFAULTS.contextFor(changelog)).findings())
          .extracting(Finding::rule)
          .containsExactly("reference-placeholder");
      assertThat(failures.logged).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "changelog-ls-disable «duplicate-entries»",
        "«changelog-ls-disable-next-line» duplicate-entry",
        "changelog-ls-disable duplicate-entry «-» it is said twice",
        "changelog-ls-disable duplicate-entry «because» it is said twice",
        "«changelog-ls: disable» duplicate-entry",
        "«Changelog-ls-disable»"
      })
  void aMistypedCommentIsReportedAndStopsAutomaticFixes(String comment) {
    String text =
        """
        - Added a pool. (#4, @ada) [SIG node]

        <!-- %s -->
        - Closed idle sockets. (#5)
        - Closed idle sockets. (#5)
        """
            .formatted(comment);
    RuleCheck.of("suppression-invalid").findsButLeaves(text);
    rule.withSettings("{\"rules\": {\"suppression-invalid\": \"off\"}}")
        .fixes(text, Sample.of(text).text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!-- changelog-ls-disable-next reference-placeholder -- one PR, two notes -->",
        "<!-- changelog-ls-disable-next reference-placeholder: not known yet -->",
        "<!-- changelog-ls-disable sig-format,reference-placeholder sig-unknown -->",
        "<!-- changelog-ls-disable: old text -->",
        "<!-- changelog-ls-disable -- old text -->",
        "<!--changelog-ls-disable-next-->",
        "<!--\n  changelog-ls-disable\n  reference-placeholder\n-->"
      })
  void everyDocumentedFormIsUnderstood(String comment) {
    String text = comment + "\n- Added export. (#XXXX)\n";
    rule.accepts(text);
    RuleCheck.of("suppression-invalid").accepts(text);
  }

  @Test
  void aCommentThatOnlyMentionsTheProgramIsLeftAlone() {
    RuleCheck.of("suppression-invalid").accepts("<!-- changelog-ls checks this file -->\n");
  }

  @ParameterizedTest
  @CsvSource({
    "changelog-ls-disable duplicate-entries, duplicate-entry, changelog-ls-disable duplicate-entry",
    "changelog-ls-disable-next-line, changelog-ls-disable-next, changelog-ls-disable-next",
    "changelog-ls-enabel, changelog-ls-enable, changelog-ls-enable",
    "changelog-ls-disable - old text, --, changelog-ls-disable -- old text"
  })
  void theNearestWordIsOffered(String before, String word, String after) {
    RuleCheck.of("suppression-invalid")
        .offers("Change to " + word, "<!-- " + before + " -->\n", "<!-- " + after + " -->\n");
  }
}
