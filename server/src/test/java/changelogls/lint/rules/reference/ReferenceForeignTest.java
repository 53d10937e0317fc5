package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReferenceForeignTest {
  private static final String FORK = "[#6](https://github.com/bo/app/pull/6)";
  private final RuleCheck rule = RuleCheck.of("reference-foreign");

  @Test
  void aLinkToAFork() {
    String text = "- a ({pr 5})\n- b («" + FORK + "»)\n- c ({pr 7})\n";
    rule.findsButLeaves(text);
    rule.offers("Link to acme/app", text, "- a ({pr 5})\n- b ({pr 6})\n- c ({pr 7})\n");
    rule.offers("Show as bo/app#6", text, text.replace("«[", "[bo/app").replace("»", ""));
  }

  @Test
  void theFirstEntryOfAReleaseIsComparedWithTheReleaseBefore() {
    rule.finds("## Unreleased\n- b («" + FORK + "»)\n## 1.0.0\n- a ({pr 5})\n- c ({pr 7})\n");
    rule.accepts(
        "## [1.1.0](https://github.com/bo/app/compare/v1.0.0...v1.1.0)\n- b ("
            + FORK
            + ")\n## 1.0.0\n- a ({pr 5})\n- c ({pr 7})\n");
  }

  @Test
  void proseShownRepositoriesAndOldNamesAreFine() {
    rule.accepts(
        "- a ({pr 5})\n- see "
            + FORK
            + ". ({pr 8}, @bo)\n- c ({pr 7})\n- d ("
            + FORK.replace("[", "[bo/app")
            + ")\n");
    rule.accepts(
        "## 2.0.0\n- a ({pr 5})\n- c ({pr 7})\n- d ({pr 8})\n## 1.0.0\n- b (" + FORK + ")\n");
  }

  @Test
  void creditsOfEveryStyleAreChecked() {
    String commit = "[abc1234]({U}/commit/abc1234)";
    rule.finds(
        "* " + commit + " a (Ada) {pr 5}\n* " + commit + " b (Bo) «" + FORK + "»\n* c {pr 7}\n");
    rule.finds("- {pr 5} a\n- «" + FORK.replace("pull", "issues") + "» b\n- {pr 7} c\n");
    rule.accepts(
        "- a ({pr 5})\n- Update lib to include "
            + FORK
            + "\n- c ({pr 7})\n- d ([#1](https://github.com/go/lang/issues/1))\n");
  }
}
