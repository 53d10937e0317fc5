package changelogls.model;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.model.reference.Reference;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangelogTest {
  /** The «marked» ranges are the outermost entries. */
  private static void entries(String marked) {
    for (var form : Sample.SAVED_FORMS) {
      Sample sample = Sample.of(form.apply(marked));
      Changelog changelog = sample.changelog();
      List<Span> spans = new ArrayList<>();
      for (Release release : changelog.releases()) {
        release.entries().stream()
            .filter(e -> e.parent() == null)
            .forEach(e -> spans.add(e.span().shift(changelog.startOf(release))));
      }
      assertThat(Sample.mark(sample.text(), spans)).isEqualTo(Sample.expand(form.apply(marked)));
    }
  }

  private static List<String> citations(String text) {
    return Sample.of(text).changelog().current().entries().get(0).citations().stream()
        .map(Reference::name)
        .toList();
  }

  @Test
  void aCreditClosesARaggedNote() {
    entries(
        """
        ## Urgent Upgrade Notes

         «- Renamed a gate.

          Update your flags. ({pr 4}, {by ada}) [SIG Node]»
          «- Removed flags:
            - one
            - two ({pr 5}, {by bo})»
          «- Removed a metric.

          Use the other. ({pr 6}, {by bo})»
        «- Dropped an API. ({pr 7}, {by bo})»
          «- Dropped another. ({pr 8}, {by bo})»
        """);
  }

  @Test
  void detailsAfterACreditBelongToTheEntry() {
    entries(
        """
        «* Updated the proxy ({pr 4}, {by ada})
            * Faster start
            * Less memory»
        «* Added a flag

        ```
        - not an entry
        ```

        ({pr 5}, {by ada})»
        """);
  }

  @Test
  void contentsAdvisoriesAndDependenciesAreNoEntries() {
    entries(
        """
        - [v1.4.1](#v141)
          - [Changes by Kind](#changes-by-kind)

        # v1.4.1

        ## Important Security Information

        ### CVE-2024-1: Something

        **Affected Versions**:
          - kubelet v1.4.0

        ## Changes by Kind

        «- Fixed it. ({pr 4}, {by ada})»

        ## Dependencies

        ### Added
        - example.com/lib: v1.0.0
        """);
  }

  @Test
  void frontMatterQuotesAndCommentsHoldNoEntries() {
    entries(
        """
        ---
        tags:
        - one
        ---
        > - quoted

        <!--
        - hidden
        -->
        «- real»
        """);
  }

  @Test
  void aTruncatedPasteKeepsWhatItHas() {
    entries(
        """
            of a sentence.
        «* Whole ({pr 4}, {by ada})»

        example.org

        «- Cut off ([#5](https://git»""");
  }

  @Test
  void aBulletBegunUnderAParagraphIsNoHeading() {
    assertThat(
            Changelog.parse(
                    """
        Some text
        -\s""")
                .current()
                .sections())
        .hasSize(1);
  }

  @Test
  void onlyTheCreditOfAKubernetesEntryIsCited() {
    assertThat(citations("- Reverted #3, see {pr 2}. ({pr 4}, {by ada}) [SIG Node]"))
        .containsExactly("#4");
    assertThat(
            citations(
                """
        - Changed:
          - this
          - that (#4, @ada)"""))
        .containsExactly("#4");
    assertThat(citations("* Twice (#4, @ada), (#5, #6, @bo).")).containsExactly("#4", "#5", "#6");
  }

  @Test
  void otherStylesCiteInTheirOwnWays() {
    assertThat(
            citations(
                "- GH-1, !2, [\\#3]({U}/issues/3), acme/lib#4, {U}/pull/5 and [so]({U}/pulls/6), [#7][]"))
        .containsExactly("#1", "!2", "#3", "#4", "#5", "#6", "#7");
    assertThat(
            citations(
                "- [`abc1234`]({U}/commit/abc1234def) not `#1`, &#39;, page#2, C#3 or ![#4](x.png)"))
        .containsExactly("abc1234");
  }

  @Test
  void anEditSharesTheOtherReleasesAndPassages() {
    Changelog before =
        Changelog.parse(
            """
        # v1.1.0
        - a
        - b
        # v1.0.0
        - c
        """);
    Changelog after = before.edited(Edit.insert(12, "x"));
    assertThat(after.releases().get(1)).isSameAs(before.releases().get(1));
    assertThat(after.releases().get(0).passages().get(2))
        .isSameAs(before.releases().get(0).passages().get(2));
  }
}
