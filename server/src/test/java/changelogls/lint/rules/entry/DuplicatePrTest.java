package changelogls.lint.rules.entry;

import changelogls.lint.RuleCheck;
import org.junit.jupiter.api.Test;

class DuplicatePrTest {
  private final RuleCheck rule = RuleCheck.of("duplicate-pr");

  @Test
  void aKubernetesPrHasOneEntryUnderAHeading() {
    String text = "### Feature\n- One thing. (#6, @ada)\n«- Another. ({pr 6}, {by ada})»\n";
    rule.findsButLeaves(text);
    rule.offers("Remove the other entry", text, "### Feature\n- Another. ({pr 6}, {by ada})\n");
  }

  @Test
  void underOtherHeadingsOnlyAnotherAuthorIsSuspect() {
    rule.accepts("### Feature\n- One thing. (#6, @ada)\n### API Change\n- Another. (#6, @Ada)\n");
    rule.finds("### Feature\n- One thing. (#6, @ada)\n### API Change\n«- Another. (#6, @bo)»\n");
  }

  @Test
  void proseAndOtherRepositoriesDoNotCount() {
    rule.accepts(
        "### Feature\n- One. (#6, @ada)\n- Follows #6. (#7, @bo)\n- Two. (acme/lib#7, @cy)\n"
            .replace("(#7, @bo)", "({pr 7}, @bo)"));
  }

  @Test
  void inOtherStylesTheTextsMustNearlyMatch() {
    rule.finds("- Fixed a leak in the cache (#6)\n«- fix leak in cache. (#6)»\n");
    rule.accepts("### Fixed\n- Retry. (#6, @ada)\n- Close sockets. (#6, @ada)\n");
    rule.accepts("- Fix [a race]({U}/pull/6).\n- Fix [a leak]({U}/pull/6).\n");
    rule.accepts(
        "- The `a/b` package of this module is going away soon (#6)\n- The `a/b/c` package of this module is going away soon (#6)\n");
  }

  @Test
  void onePrMayBringSeveralCommitsWithOneSubject() {
    rule.accepts(
        "* [aaa1111]({U}/commit/aaa1111) tidy the tests #6\n* [bbb2222]({U}/commit/bbb2222) tidy the tests #6\n");
  }

  @Test
  void aPlainCopyIsLeftToDuplicateEntry() {
    rule.accepts("### Feature\n- One. (#6, @ada)\n- One. (#6, @ada)\n");
  }
}
