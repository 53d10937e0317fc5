package changelogls.lint.rules.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.Sample;
import changelogls.facts.Draft;
import changelogls.lint.RuleCheck;
import java.util.List;
import org.junit.jupiter.api.Test;

class DraftDriftTest {
  private static final String HEAD = "### Feature\n\n";
  private static final String LEAK = "- Fixed a leak in the `kubelet`. (#1, @ada) [SIG Node]\n";
  private static final String CACHE = "- Added an image cache. (#2, @bo) [SIG CLI]\n";

  private final RuleCheck rule =
      Known.check(
          "draft-drift",
          Known.draft(
              Known.note(1, "fixed a leak in the `kubelet`.", "ada", "node"),
              Known.note(2, "Added an image cache.\n", "bo", "cli"),
              new Draft.Note(
                  3, "More tests", "cy", List.of(), List.of(), false, true, false, false, "")));

  private List<String> all(String entries) {
    return rule.project().check(Sample.of(HEAD + entries).changelog()).findings().stream()
        .map(found -> found.rule() + " " + found.severity().label() + ": " + found.message())
        .toList();
  }

  @Test
  void whatTheGeneratorItselfChangesIsNoDifference() {
    assertThat(all(LEAK + CACHE)).isEmpty();
  }

  @Test
  void aWrongNumberIsTheOneWarning() {
    String wrong = LEAK + CACHE.replace("#2", "#20");
    assertThat(all(wrong))
        .containsExactly(
            "draft-drift warning: According to the JSON, this note should be #2, not #20.");
    rule.offers("Change #20 to #2", HEAD + wrong, HEAD + LEAK + CACHE);
  }

  @Test
  void aNumberThatIsUsedTwiceIsLeftToDuplicatePr() {
    assertThat(all(LEAK + CACHE.replace("#2", "#1")))
        .containsExactly(
            "duplicate-pr warning: #1 is credited by two entries. This one should be #2.");
  }

  @Test
  void whatMayBeDeliberateIsNoWarning() {
    assertThat(
            all(
                LEAK.replace("Node", "Apps")
                    + """
        - More tests (#3, @cy)
        - New (#4, @di)
        """))
        .containsExactly(
            "draft-drift information: Only the JSON has #2. The next run adds its entry. To drop a note for good, write NONE as its pull request's release note.",
            "draft-drift information: The JSON has [SIG Node] for this note.",
            "draft-drift information: The JSON marks #3 do_not_publish, so the next run drops it. Remove the entry, or save it to a map to keep it.",
            "draft-drift information: The JSON has no note for #4. Add it there, or correct the number.");
  }

  @Test
  void oneChangedWordIsADifference() {
    String edited = LEAK + CACHE.replace("image", "event");
    assertThat(all(edited))
        .containsExactly(
            "draft-drift information: The JSON has \"image\" where this entry has \"event\". Save this note to its map, or the next run undoes the edit.");
    rule.offers("Use the JSON's text", HEAD + edited, HEAD + LEAK + CACHE);
  }

  @Test
  void aCreditThatACodeBlockOrCommentSwallowedIsPresent() {
    rule.accepts(
        HEAD
            + LEAK
            + """
        - Adds:
          ```
          a cache``` (#2, @bo)
        """);
    rule.accepts(
        HEAD
            + LEAK
            + """
        - Adds a cache.
          <!--
          --> (#2, @bo)
        """);
  }

  @Test
  void leavesOtherRepositories() {
    rule.accepts(HEAD + LEAK + CACHE + "- a ([#9](https://github.com/other/repo/pull/9), @di)\n");
  }
}
