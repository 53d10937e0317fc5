package changelogls.lint.rules.markup;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class MarkupUnclosedTest {
  private final RuleCheck rule = RuleCheck.of("markup-unclosed");

  @Test
  void theBacktickThatLacksItsPartnerIsMarkedAndNotTheLastOne() {
    rule.findsButLeaves(
        """
        - Made `min()`, «`»max(), and `sum()` lazy. (#5)
        - Dropped the --fast«`» option. (#6)
        - Moved «``»Reader` to the top. (#7)
        """);
  }

  @Test
  void theMissingBacktickGoesToTheOtherEndOfTheWord() {
    rule.offers(
        "Add the missing backtick",
        """
        - Renamed it to `connect. (#5)
        """,
        """
        - Renamed it to `connect`. (#5)
        """);
    rule.offers(
        "Add the missing backtick",
        """
        - Dropped an option (--fast` is gone).
        """,
        """
        - Dropped an option (`--fast` is gone).
        """);
  }

  @Test
  void aBacktickMayBeTheSubjectOrAnOldQuote() {
    rule.accepts(
        """
        - Escaped the ` character.
        - Escaped backticks (`) in names.
        - Escaped "`" in names.
        - Fixed undefined method `size' for nil.
        - Escaped \\` in names.
        """);
  }

  @Test
  void aFenceIsLeftOpenOrTakesTheNextBlocksEnd() {
    rule.finds(
        """
        «```js»
        one()

        ## 1.0.0

        ```js
        two()
        ```
        """);
    rule.accepts(
        """
        ````md
        ```js
        one()
        ```
        ````
        """);
  }

  @Test
  void aCreditKeepsAFenceFromClosing() {
    rule.offers(
        "Move the text to the next line",
        """
        - Added this:
          ```
          one()
          ``` (#5)
        - Added more.
        """,
        """
        - Added this:
          ```
          one()
          ```
          (#5)
        - Added more.
        """);
  }

  @Test
  void anOpenCommentHidesTheRest() {
    rule.finds(
        """
        «<!--» Add entries below.

        - Added a pool.
        """);
  }

  @Test
  void aRemarkLacksItsClosingParenthesis() {
    rule.finds(
        """
        - Added a pool «(»off by default. (#5)
        """);
    rule.accepts(
        """
        - Added a pool (off by default, #5)
        - Took values in (min, max] only.
        - Made it slower :( for now.
        - Added two modes (both are off:
          - fast
          - safe)
        """);
  }
}
