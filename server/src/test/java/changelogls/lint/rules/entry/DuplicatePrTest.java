package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicatePrTest {
  private final RuleCheck rule = RuleCheck.of("duplicate-pr");

  @Test
  void aKubernetesPrHasOneEntryUnderAHeading() {
    String text =
        """
        ### Feature
        - One thing. (#6, @ada) [SIG Node]
        «- Another. ({pr 6}, {by ada})»
        """;
    rule.findsButLeaves(text);
    rule.offers(
        "Remove the other entry",
        text,
        """
        ### Feature
        - Another. ({pr 6}, {by ada})
        """);
  }

  @Test
  void underOtherHeadingsOnlyAnotherAuthorIsSuspect() {
    rule.accepts(
        """
        ### Feature
        - One thing. (#6, @ada)
        ### API Change
        - Another. (#6, @Ada)
        """);
    rule.finds(
        """
        ### Feature
        - One thing. (#6, @ada)
        ### API Change
        «- Another. (#6, @bo)»
        """);
  }

  @Test
  void proseAndOtherRepositoriesDoNotCount() {
    rule.accepts(
        """
        ### Feature
        - One. (#6, @ada)
        - Follows #6. (#7, @bo)
        - Two. (acme/lib#7, @cy)
        """
            .replace("(#7, @bo)", "({pr 7}, @bo)"));
  }

  @Test
  void inOtherStylesTheTextsMustNearlyMatch() {
    rule.finds(
        """
        - Fixed a leak in the cache (#6)
        «- fix leak in cache. (#6)»
        """);
    rule.accepts(
        """
        ### Fixed
        - Retry. (#6, @ada)
        - Close sockets. (#6, @ada)
        """);
    rule.accepts(
        """
        - Fix [a race]({U}/pull/6).
        - Fix [a leak]({U}/pull/6).
        """);
    rule.accepts(
        """
        - The `a/b` package of this module is going away soon (#6)
        - The `a/b/c` package of this module is going away soon (#6)
        """);
  }

  @Test
  void onePrMayBringSeveralCommitsWithOneSubject() {
    rule.accepts(
        """
        * [aaa1111]({U}/commit/aaa1111) tidy the tests #6
        * [bbb2222]({U}/commit/bbb2222) tidy the tests #6
        """);
  }

  @Test
  void aPlainCopyIsLeftToDuplicateEntry() {
    rule.accepts(
        """
        ### Feature
        - One. (#6, @ada)
        - One. (#6, @ada)
        """);
  }

  @Test
  void entriesForTwoVersionsOrForOneIssueAreTwoChanges() {
    rule.accepts(
        """
        ## Unreleased
        - Added wheels that are built and tested for Java 17 on Linux. (#5)
        - Added wheels that are built and tested for Java 21 on Linux. (#5)
        - Fixed a leak in the cache. (#6, #1)
        - Fixed a leak in the cache. (#7, #1)
        """);
  }
}
