package changelogls.workspace.document;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Finding;
import changelogls.lint.Findings;
import changelogls.lint.Report;
import changelogls.lint.Rule;
import changelogls.lint.RuleFailures;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.text.Edit;
import changelogls.workspace.project.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class UncheckedTest {
  private static final class Fragile implements Rule.OnPassage {
    @Override
    public About about() {
      return new About("fragile", Severity.ERROR, Severity.ERROR, "", "", "", "");
    }

    @Override
    public void check(Passage passage, Context context, Findings findings) {
      if (passage.source().contains("odd")) {
        throw new IllegalStateException("thrown on purpose by a test");
      }
    }
  }

  @Test
  void aRuleThatThrewIsNamedEvenAfterAnEditElsewhere() {
    Changelog changelog =
        Changelog.parse(
            """
            ## Unreleased

            - A plain entry.

            ## 1.0.0

            - An odd entry.
            """);
    Context context = Project.DEFAULTS.contextFor(changelog);
    try (RuleFailures failures = new RuleFailures()) {
      Report report = Report.of(changelog, List.of(new Fragile()), context);
      Edit edit = Edit.insert(changelog.text().toString().indexOf("plain"), "very ");
      assertThat(Unchecked.findingsAndFailures(report.updated(changelog.edited(edit), context)))
          .extracting(Finding::message)
          .singleElement()
          .asString()
          .startsWith("This file is not fully checked: the rule fragile failed");
      assertThat(failures.logged).hasSize(1);
    }
  }
}
