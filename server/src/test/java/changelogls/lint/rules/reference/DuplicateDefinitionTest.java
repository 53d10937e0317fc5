package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicateDefinitionTest {
  private final RuleCheck rule = RuleCheck.of("duplicate-definition");

  @Test
  void theLaterDefinitionIsIgnored() {
    rule.findsButLeaves(
        """
        [@ada]: https://github.com/adda
        «[@Ada]: https://github.com/ada»
        """);
    rule.offers(
        "Remove the first definition",
        """
        [@ada]: https://github.com/adda
        [@ada]: https://github.com/ada
        """,
        """
        [@ada]: https://github.com/ada
        """);
  }

  @Test
  void theSameLineIsReportedOnlyWithinOneRelease() {
    rule.findsButLeaves(
        """
        ## 1.1.0

        [@ada]: https://github.com/ada
        [@bo]: https://github.com/bo
        «[@ada]: https://github.com/ada»

        ## 1.0.0

        [@bo]: https://github.com/bo
        """);
  }

  @Test
  void twoAddressesOfOnePageAndCommentsAreFine() {
    rule.accepts(
        """
        [#5]: {U}/issues/5
        [#5]: https://github.com/moved/app/pull/5
        [@ada]: https://github.com/ada
        [@ada]: http://www.github.com/Ada/
        [//]: # (one)
        [//]: <> (two)
        """);
  }
}
