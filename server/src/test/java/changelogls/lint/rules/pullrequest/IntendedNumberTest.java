package changelogls.lint.rules.pullrequest;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.facts.git.TestRepository;
import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.lint.RuleCheck;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntendedNumberTest {
  private static Finding only(String rule, Facts facts, String text) {
    List<Finding> found = Known.check(rule, facts).findings(text);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).fixes()).allMatch(fix -> fix.safety() == Fix.Safety.OFFERED);
    return found.get(0);
  }

  @Test
  void duplicatePrNamesTheNumberFromATitleInGit(@TempDir Path folder) {
    TestRepository repository = Known.repository(folder);
    repository.commit("Enable the image cache (#6)");
    repository.commit("Fix a data race in DRA (#7)");
    String right = "- Enabled the image cache. ({pr 6}, @ada) [SIG Node]\n";
    String wrong = "- Fixed a data race in DRA. ({pr 6}, @bo) [SIG Node]\n";
    String mended = wrong.replace("6", "7");
    Facts facts = Known.at(repository.changelog(), right);
    Finding finding = only("duplicate-pr", facts, right + wrong);
    assertThat(finding.message()).endsWith("This one should be #7.");
    assertThat(finding.fixes().get(0).title()).isEqualTo("Change #6 to #7");
    RuleCheck rule = Known.check("duplicate-pr", facts);
    rule.offers("Change #6 to #7", right + wrong, right + mended);
    rule.offers("Change #6 to #7 in the other entry", wrong + right, mended + right);
  }

  @Test
  void theOnlyNoteWithExactlyTheEntrysWordsWinsOverItsFollowUp() {
    Facts facts =
        Known.draft(
            Known.note(6, "Other", "ada"),
            Known.note(7, "The app is built with Go 1.22.5", "bo"),
            Known.note(8, "The app is built with Go 1.22.6", "bo"));
    String text =
        """
        - Other (#6, @ada) [SIG Node]
        - The app is built with Go 1.22.5 (#6, @bo) [SIG Node]
        """;
    assertThat(only("duplicate-pr", facts, text).message()).endsWith("should be #7.");
  }

  @Test
  void twoLikelyNumbersNameNone() {
    Facts facts =
        Known.draft(
            Known.note(6, "Other", "ada"),
            Known.note(7, "Fix a data race", "bo"),
            Known.note(8, "Fixes a data race", "bo"));
    String text =
        """
        - Other (#6, @ada) [SIG Node]
        - Fixed a data race (#6, @bo) [SIG Node]
        """;
    assertThat(only("duplicate-pr", facts, text).message()).endsWith("wrong. #6 is by @ada.");
  }

  @Test
  void referenceMismatchPutsTheBorneOutReadingFirst() {
    String text = "- a ([#41]({U}/pull/14), @ada)\n";
    Facts shown = new Known().pr(41, PullRequest.State.MERGED).missing(14).onGitHub();
    Finding finding = only("reference-mismatch", shown, text);
    assertThat(finding.message()).endsWith("It should be #41.");
    assertThat(finding.fixes()).extracting(Fix::title).containsExactly("Link to #41", "Show #14");

    Facts linked = Known.draft(Known.note(41, "b", "bo"), Known.note(14, "c", "ada"));
    assertThat(only("reference-mismatch", linked, text).message()).endsWith("It should be #14.");
    Facts both = Known.draft(Known.note(41, "b", "ada"), Known.note(14, "c", "ada"));
    assertThat(only("reference-mismatch", both, text).message()).endsWith("Correct one of them.");
  }
}
