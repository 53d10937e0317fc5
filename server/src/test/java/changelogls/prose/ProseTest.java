package changelogls.prose;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.PassageWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseTest {
  @Test
  void wordsLeaveOutCodeLinksPathsFlagsAndHandles() {
    Prose prose =
        new Prose(
            """
            Fixed `a b c` (twice) in [the guide](https://example.org), pkg/api, --dry-run, @ada.

            ```
            some code
            ```

            Done!""",
            false,
            true);

    assertThat(prose.words()).map(Prose.Word::text).containsExactly("Fixed", "twice", "in", "Done");
    assertThat(prose.isOneParagraph()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Fixed a leak in the cache, Fixing cache leaks, 1",
    "Added a flag for logs, Added a flag for metrics, 0.66",
    "Support for logs in the agent, Docs for users in a hurry, 0",
    "Undid [a change](https://github.com/acme/app/pull/7), Undid a change (#9), 1",
    "'', '', 0"
  })
  void likenessGoesByStemsInAnyOrder(String one, String other, double likeness) {
    assertThat(PassageWords.wording(one).likeness(PassageWords.wording(other)))
        .isBetween(likeness, likeness + 0.01);
  }

  @ParameterizedTest
  @CsvSource({
    "chagned, changed, true",
    "securty, security, true",
    "fixess, fixes, true",
    "changes, changed, false",
    "users guide, user guide, false",
    "mixed, fixed, false",
    "sha512, sha513, false",
    "fixed, fixed, false"
  })
  void aTypoIsOneSlipThatMakesNoOtherWord(String typed, String right, boolean typo) {
    assertThat(Spelling.isTypoOf(typed, right)).isEqualTo(typo);
  }
}
