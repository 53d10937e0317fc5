package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReferenceMismatchTest {
  private final RuleCheck rule = RuleCheck.of("reference-mismatch");

  @Test
  void bothReadingsAreOffered() {
    String text = "- 🐛 («[#41]({U}/pull/14/files)»)\n";
    rule.findsButLeaves(text);
    rule.offers("Show #14", text, "- 🐛 ([#14]({U}/pull/14/files))\n");
    rule.offers("Link to #41", text, "- 🐛 ([#41]({U}/pull/41/files))\n");
  }

  @Test
  void everyWayOfShowingANumberIsChecked() {
    rule.finds("- «[PR 41]({U}/pull/14)» «[{U}/pull/41]({U}/pull/14)»\n");
    rule.finds(
        "- «[GH-41]({U}/issues/14)» «[PR #41]({U}/pull/14)» «[**\\#41**](../../pull/14)» «[410]({U}/pull/14)»\n");
    rule.finds(
        """
        - [#4] «[#41][x]»

        «[#4]: {U}/pull/5»
        [x]: {U}/pull/14
        """);
    rule.accepts(
        "- [1]({U}/pull/14) [undoes #41]({U}/pull/14) [#41](https://example.com/41-notes) [#41]({U}/commit/abc1234)\n");
  }

  @Test
  void hashesAndRanges() {
    rule.finds("- «[`abc1234`]({U}/commit/abd1234ff)» [ABC1234]({U}/commit/abc1234ff)\n");
    rule.finds(
        "«[v1.0...v1.1]({U}/compare/v1.0...v1.2)» [1.0...1.1]({U}/compare/app-v1.0...app-v1.1)\n");
  }

  @Test
  void aShownRepositoryMustBeTheLinkedOneUnlessItWasRenamed() {
    rule.finds("- «[acme/lib#4]({U}/pull/4)» [Acme/App#5]({U}/pull/5)\n");
    rule.offers(
        "Link to acme/lib",
        "- [acme/lib#4]({U}/pull/4)",
        "- [acme/lib#4](https://github.com/acme/lib/pull/4)");
    rule.accepts(
        """
        - [acme/old#4]({U}/pull/4)
        - [acme/old#5]({U}/pull/5)
        - [acme/old#6]({U}/pull/6)
        """);
  }
}
