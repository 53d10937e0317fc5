package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class HeadingLevelTest {
  private final RuleCheck rule = RuleCheck.of("heading-level");

  @Test
  void lowersASection() {
    rule.offers(
        "Change to ###",
        """
        ## 1.1.0
        # Themes
        ## 1.0.0
        ### Themes
        """,
        """
        ## 1.1.0
        ### Themes
        ## 1.0.0
        ### Themes
        """);
  }

  @Test
  void findsAReleaseAmongTheSections() {
    rule.findsButLeaves(
        """
        ## 1.2.0
        ### Added
        ### «1.1.0»
        ### Fixed
        ## 1.0.0
        ### Added
        """);
  }

  @Test
  void acceptsAFileThatHasOneLevelForBoth() {
    rule.accepts(
        """
        ## 1.2.0
        ## Added
        ## 1.1.0
        ## Fixed
        ## 1.0.0
        ### Fixed
        """);
  }

  @Test
  void acceptsALevelForEachKindOfRelease() {
    rule.accepts(
        """
        ## 1.2.0
        ### 1.2.0-rc.1
        ### 1.1.1
        ### Bug Fixes
        ## 1.1.0
        ### Bug Fixes
        ## 1.0.0
        """);
    rule.accepts(
        """
        ### [1.0.3]({U}/compare/v1.0.2...v1.0.3)
        ## 1.0.2
        ## 1.0.1
        """);
  }

  @Test
  void acceptsAnAppendix() {
    rule.accepts(
        """
        ## 1.1.0
        ### Added
        ## 1.0.0
        ### Added
        ## Security
        """);
  }

  @Test
  void aFourthNumberMayHaveALevelOfItsOwn() {
    rule.accepts(
        """
        ### 1.0.3.0
        ### 1.0.2.0
        #### 1.0.1.1
        ### 1.0.1.0
        """);
  }
}
