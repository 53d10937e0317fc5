package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class ReferenceUndefinedTest {
  private final RuleCheck rule = RuleCheck.of("reference-undefined");

  @Test
  void theDefinitionIsAddedLikeTheOthers() {
    String text =
        "- a «[#12]» [#11] («[@ada][]»)\n\n[#11]: {U}/pull/11\n[@Bo]: https://github.com/bo\n";
    rule.findsButLeaves(text);
    rule.offers(
        "Add the definition",
        "- [#12]\n\n[#11]: {U}/pull/11",
        "- [#12]\n\n[#11]: {U}/pull/11\n[#12]: {U}/pull/12");
    rule.offers(
        "Add the definition",
        "- [@ada][]\n\n[@Bo]: https://github.com/bo\n",
        "- [@ada][]\n\n[@Bo]: https://github.com/bo\n[@ada]: https://github.com/ada\n");
  }

  @Test
  void bracketsAreAStyleWhereNoSuchLabelIsDefined() {
    rule.accepts("- a [#12] [@ada]\n\n[1.0.0]: {U}/releases/tag/v1.0.0\n");
  }

  @Test
  void wordsCountOnlyWhereTheyAreMeantAsALink() {
    rule.finds(
        """
        - [Core][Windows] Fixed «[`no-tabs`]» and [`no-spaces`] for [beta] in rows[1][2].
        - See «[the guide][]» and «[the manual][manual]».

        [`no-spaces`]: {U}/wiki/no-spaces
        """);
  }
}
