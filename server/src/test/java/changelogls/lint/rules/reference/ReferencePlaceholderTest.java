package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencePlaceholderTest {
  private final RuleCheck rule = RuleCheck.of("reference-placeholder");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#PR",
        "#XXXX",
        "#xxx",
        "#TBD",
        "#0",
        "#12xx",
        "#???",
        "[#NNN]({U}/pull/NNN)",
        "[#5]({U}/pull/TODO)",
        "{U}/pull/XXXX"
      })
  void aStandInIsReported(String placeholder) {
    rule.findsButLeaves("- Added export. («" + placeholder + "», @ada)\n");
  }

  @Test
  void proseIsLeftAlone() {
    rule.accepts(
        "- Show frame #0.\n- Strip #TODO comments\n- Use black (#000)\n- See [#id](#id) and `#XXXX`\n- Open {U}/issues/new\n");
  }

  @Test
  void undefinedCountsOnlyInPlaceOfACommit() {
    rule.finds(
        """
        - Added a pool («[undefined]({U}/commit/undefined)»)
        - Returned [undefined] for an empty list.
        """);
  }
}
