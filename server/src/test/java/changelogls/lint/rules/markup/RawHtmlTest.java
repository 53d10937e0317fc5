package changelogls.lint.rules.markup;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class RawHtmlTest {
  private final RuleCheck rule = RuleCheck.of("raw-html");

  @Test
  void typesAndStandInsVanish() {
    rule.findsButLeaves(
        """
        - Took Vec«<T>» and Box<T> as input.
        - Added --file «<path to file>» as an option.
        - Fixed the «<table>» element's border.
        - Returned Option«<S>»
        - «<dialog>» now traps the focus.
        """);
  }

  @Test
  void formattingAndWhatIsNoTagAreLeftAlone() {
    rule.accepts(
        """
        - Made it <b>much</b> faster.<br/>Really.
        - Added a logo <img src="logo.png" alt="A > B">
        - Added a pool <Badge text="new"/>
        - Kept a < b and c > 1, <1ms, <up|down>, \\<T> and `<T>`.
        - Thanks to Ada <ada@example.com>.
        """);
  }

  @Test
  void aStrayBacktickIsTheCause() {
    rule.accepts(
        """
        - Took `Vec<T> as input.
        """);
  }

  @Test
  void theWholeWordGoesInBackticks() {
    rule.offers(
        "Put it in backticks",
        """
        - Took Vec<T>, and --range=<from>,<to>.
        """,
        """
        - Took `Vec<T>`, and `--range=<from>,<to>`.
        """);
    rule.offers(
        "Escape it with a backslash",
        """
        - Took Vec<T>.
        """,
        """
        - Took Vec\\<T>.
        """);
  }
}
