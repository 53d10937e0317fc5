package changelogls.lint.rules.section;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class SectionUnknownTest {
  private final RuleCheck rule = RuleCheck.of("section-unknown");

  @Test
  void findsNearMisses() {
    rule.findsButLeaves(
        """
        ## 1.0.0
        ### «Fixd»
        ### 🐛 «Bug Fxies»
        ### «Securty»:
        ### «Addedd»
        ### «Depreciated»
        """);
  }

  @Test
  void keepsTheDecoration() {
    rule.offers(
        "Change to Bug Fixes",
        """
        ## 1.0.0
        ### 🐛 Bug Fxies
        """,
        """
        ## 1.0.0
        ### 🐛 Bug Fixes
        """);
  }

  @Test
  void learnsTheFilesOwnNames() {
    rule.findsButLeaves(
        """
        ## 4.0
        ### Stable style
        ## 3.0
        ### Stable style
        ## 2.0
        ### Stable style
        ## 1.0
        ### «Stabel style»
        """);
  }

  @Test
  void acceptsOwnNamesAndOtherForms() {
    rule.accepts(
        """
        ## 1.0.0
        ### Fixes
        ### Changes
        ### Mixed
        ### Moved
        ### Bug fix
        ### Breaking Change
        ### Sécurity
        ### CLI
        """);
    rule.accepts(
        """
        ## 3.0
        ### Fixt
        ## 2.0
        ### Fixt
        ## 1.0
        ### Fixt
        """);
  }

  @Test
  void correctsACategoryTag() {
    rule.offers(
        "Change to FEATURE",
        """
        ## 1.0.0
        * [FEATRUE] Export.
        """,
        """
        ## 1.0.0
        * [FEATURE] Export.
        """);
    rule.accepts(
        """
        ## 1.0.0
        * [CHANGES] Export.
        * [Charge] Refunds.
        * [Featur]({U}) is supported.
        """);
  }

  @Test
  void findsAMisspeltUnreleased() {
    rule.findsButLeaves(
        """
        # Changelog
        ## «UNRELAESED»
        ## 1.1.0 («unrelased»)
        ## 1.0.0
        ### Unrelated
        """);
  }
}
