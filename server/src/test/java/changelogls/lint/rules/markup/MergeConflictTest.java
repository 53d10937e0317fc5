package changelogls.lint.rules.markup;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.lint.Finding;
import changelogls.lint.RuleCheck;
import changelogls.workspace.Project;
import org.junit.jupiter.api.Test;

class MergeConflictTest {
  private static final String CONFLICT =
      "- a [SIG node]\n«<<<<<<< HEAD\n- b (#XXXX)\n||||||| base\n- old\n=======\n- b (#XXXX)\n- c\n>>>>>>> main»\n- d\n";

  private final RuleCheck rule = RuleCheck.of("merge-conflict");

  @Test
  void oneFindingAndNoOthersInsideIt() {
    rule.findsButLeaves(CONFLICT);
    assertThat(Project.DEFAULTS.check(Sample.of(CONFLICT).changelog()).findings())
        .extracting(Finding::rule)
        .containsExactly("sig-format", "merge-conflict");
  }

  @Test
  void eitherSideOrBothCanBeKept() {
    rule.offers(
        "Keep both sides", CONFLICT, "- a [SIG node]\n- b (#XXXX)\n- b (#XXXX)\n- c\n- d\n");
    rule.offers("Keep the upper side", CONFLICT, "- a [SIG node]\n- b (#XXXX)\n- d\n");
    rule.offers("Keep the lower side", CONFLICT, "- a [SIG node]\n- b (#XXXX)\n- c\n- d\n");
  }

  @Test
  void aConflictMaySpanReleasesOrBeHalfResolved() {
    rule.finds("«<<<<<<< HEAD\n## 1.1.0\n=======\n## 1.1.0\n>>>>>>> main»\n");
    rule.findsButLeaves("- a\n- a\n«>>>>>>> main»\n");
  }

  @Test
  void theEntryAboveAConflictIsStillChecked() {
    RuleCheck.of("duplicate-entry")
        .findsButLeaves("- a\n«- a»\n<<<<<<< HEAD\n- b\n=======\n>>>>>>> main\n");
  }

  @Test
  void underlinesAndExamplesAreNoConflicts() {
    rule.accepts("Changes\n=======\n\n```\n<<<<<<< HEAD\n=======\n>>>>>>> main\n```\n");
  }
}
