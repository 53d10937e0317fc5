package changelogls;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The check itself must notice a loss. Each fix here deletes the «marked» text. */
class LosesNothingTest {
  @Test
  void aLostReferenceIsNoticedThoughItsNumberRemains() {
    assertRefused("reference-malformed", "- Raised the limit to 1. («#1, »#1, @ada)");
    assertRefused("reference-malformed", "- Raised the limit. («#»1, @ada)");
  }

  @Test
  void onlyAWholeEntryWithATwinMayGo() {
    assertRefused(
        "duplicate-entry",
        """
        - Fixed a leak. (#1)«
        - Fixed a leak. (#2)»
        """);
    assertRefused(
        "duplicate-entry",
        """
        - Fixed a leak.
        - Added a pool.«
        - Fixed a leak.»
          - On Linux only.
        """);
  }

  private static void assertRefused(String rule, String marked) {
    Edit edit = Edit.delete(new Span(marked.indexOf('«'), marked.indexOf('»') - 1));
    assertThatThrownBy(() -> LosesNothing.byOneFix(rule, Sample.of(marked).text(), List.of(edit)))
        .isInstanceOf(AssertionError.class);
  }
}
