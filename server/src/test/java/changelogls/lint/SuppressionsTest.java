package changelogls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.rules.Rules;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.workspace.Project;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
            return new About("broken", Severity.ERROR, "", "", "", "");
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
}
