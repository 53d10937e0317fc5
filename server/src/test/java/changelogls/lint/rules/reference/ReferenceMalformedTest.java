package changelogls.lint.rules.reference;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceMalformedTest {
  private final RuleCheck rule = RuleCheck.of("reference-malformed");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(«[#5] ({U}/pull/5)», {by ada})",
        "(«(#5)[{U}/pull/5]», {by ada})",
        "(«[#5]({U}/pull/5», {by ada})",
        "(«#5]({U}/pull/5)», {by ada})",
        "(«[#5({U}/pull/5)», {by ada})",
        "(«[#5]({U}/pulls/5)», {by ada})",
        "(«[#5](github.com/acme/app/pull/5)», {by ada})",
        "(«[#5](({U}/pull/5))», {by ada})",
        "({pr 5}, «[@ada] (https://github.com/ada)»)",
        "«({pr 5}), {by ada})»",
        "«({pr 5}, {by ada}))»",
        "«(({pr 5}, {by ada})»",
        "«({pr 5}, {by ada}»",
        "(«[#5][{U}/pull/5]», {by ada})"
      })
  void oneReadingIsFixed(String credit) {
    rule.finds("- Fixed. " + credit + " [SIG Node]\n");
    rule.fixes("- Fixed. " + credit + " [SIG Node]\n", "- Fixed. ({pr 5}, {by ada}) [SIG Node]\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "«[#5]()»",
        "«[]({U}/pull/5)»",
        "«[#5]({U}/pul/5)»",
        "«[#5]({U}/5)»",
        "«[#5](htps://github.com/a/b/pull/5)»",
        "«[#5](https:/github.com/a/b/pull/5)»",
        "«[@ada](https://gitub.com/ada)»",
        "«[@ada](ada)»",
        "«[@ada](https://github.com/@ada)»",
        "«(#8, @ada»）",
        "«(#8, @a»",
        "«({pr 5}» ([abc1234]({U}/commit/abc1234))",
        "«{U}/pulls/8» leads to {U}/pull/8",
        "«[#5]({U}/pull/)»",
        "«[#5]({U}/pu» ll/5)",
        "«({pr 5}»",
        "«{pr 5}, {by ada})»",
        "«[#5] ({U}/pull/6)»"
      })
  void otherwiseNothingIsChanged(String credit) {
    rule.findsButLeaves("- Fixed. " + credit + "\n");
  }

  @Test
  void anEmptyTargetIsFilledInTheFilesForm() {
    rule.offers(
        "Use the same form of URL as the other links",
        "- a ({pr 4})\n- b ([#5]())\n",
        "- a ({pr 4})\n- b ({pr 5})\n");
  }

  @Test
  void soundTextIsLeftAlone() {
    rule.accepts(
        "- a [#5]({U}/discussions/5) [#6](https://bugs.example.com/6) [@ada](https://ada.example.com)\n- b (with `)` (#9, @ada))\n");
    rule.accepts("- a (#9, @renovate[bot])\n- b (#8 (and #9))\n");
    rule.accepts(
        "- a ([#5](https://codeberg.org/acme/app/pulls/5))\n- b (was broken (#5))\n- c (see also #6)\n- d :) (#7)\n");
    rule.accepts(
        "- a [#5] (https://example.com/docs)\n- b [#6] (thanks)\n- c [#7](<{U}/pull/7> \"title\")\n");
  }

  @Test
  void aNumberMayLeadToAMilestone() {
    rule.accepts("- Finished [#4]({U}/milestone/4).");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- Text such as «[#5] ({U}/pull/5)» is now a link.",
        "- Fixed a leak. («[#5]({U}/pull/5»",
        "- Fixed a leak. («[#5] ({U}/pull/5)», [@ada]",
        "- Fixed a leak. «(#5, @ada).)»",
        "The form to avoid is «[#5] ({U}/pull/5)»"
      })
  void proseAndHalfTypedCreditsStay(String line) {
    rule.findsButLeaves(line + "\n");
  }

  @Test
  void aCreditWithSeveralFaultsIsMendedAtAnyDepth() {
    rule.fixes(
        """
        - Pool
            - Fixed a leak. ([#5] ({U}/pull/5), [@ada] (https://github.com/ada))
        - [#6] ({U}/pull/6): Fixed a race.
        - Fixed a hang by @ada in {U}/pulls/7
        """,
        """
        - Pool
            - Fixed a leak. ({pr 5}, {by ada})
        - {pr 6}: Fixed a race.
        - Fixed a hang by @ada in {U}/pull/7
        """);
  }

  @Test
  void linksThatShowWordsBreakToo() {
    rule.findsButLeaves(
        """
        - Moved to «[v2(https://example.com/v2»). Really.
        - Read the guide«](https://example.com/guide») first.
        - Read «[the guide] (https://example.com/guide)» first.
        - Read «(the guide)[https://example.com/guide]» first.
        - Read «[the guide][https://example.com/guide]» first.
        - Read «[the guide](https://example.com/guide» first.
        """);
  }

  @Test
  void theUrlBehindWordsIsSpoilt() {
    rule.findsButLeaves(
        """
        - Read «[the guide](hhttps://example.com/guide)» or «[the notes](github.com/acme/app)».
        - Read «[the guide](https:/example.com/guide)» or «[the notes]()».
        - Read [the guide](docs/guide.md), [the files](ftp://example.com/a) or [this](http://a.b).
        - Called handlers[0]() first.
        """);
    rule.offers(
        "Correct the URL",
        "- Read [the guide]((https://example.com/guide)).\n",
        "- Read [the guide](https://example.com/guide).\n");
  }

  @Test
  void bracketsThatAreNoLinksAreLeftAlone() {
    rule.accepts(
        """
        - Took values in [0, 1) and logged main.go:47] as it is. (#5)
        - \\[[`abc1234`]({U}/commit/abc1234)] Added a pool.
        - Added a timer [{pr 6}]
        - [FIX] (https://example.com) is reachable again.
        - See [the notes] https://example.com/notes for more.

        [1] https://example.com/one
        [2] https://example.com/two
        """);
  }

  @Test
  void aUrlAfterASpaceIsOnlyOfferedAsTheTarget() {
    rule.findsButLeaves(
        """
        - Added a pool. («[#5] {U}/pull/5»)
        """);
    rule.offers(
        "Correct the parentheses",
        """
        - Added a pool. ([#5] {U}/pull/5)
        """,
        """
        - Added a pool. ({pr 5})
        """);
  }

  @Test
  void aReferenceIsPastedWithItsParentheses() {
    rule.offers(
        "Remove the inner pair",
        """
        - Added a pool (#5, (#6))
        """,
        """
        - Added a pool (#5, #6)
        """);
  }

  @Test
  void failedDefinitionsAreMended() {
    rule.offers(
        "Correct the definition",
        """
        [#5] {U}/pull/5
        """,
        """
        [#5]: {U}/pull/5
        """);
    rule.offers(
        "Add a blank line",
        """
        - Added a pool [#5]
        [#5]: {U}/pull/5
        """,
        """
        - Added a pool [#5]

        [#5]: {U}/pull/5
        """);
  }

  @Test
  void aLeftoverAfterACompleteCreditIsNotDrawnIntoIt() {
    rule.findsButLeaves(
        """
        - Fixed a leak. «({pr 5}, {by ada})
          {by ada})»
        """);
  }
}
