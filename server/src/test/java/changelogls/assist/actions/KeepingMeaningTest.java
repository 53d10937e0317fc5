package changelogls.assist.actions;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.assist.OpenChangelog;
import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.index.People;
import changelogls.index.Summary;
import changelogls.lint.RuleCheck;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import changelogls.write.SuppressionEdits;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Offered changes keep each entry with its label, code and comments, and in the file's style. */
class KeepingMeaningTest {
  @Test
  void sortingStaysBetweenLabels() {
    does(
        "Sort the entries of Fixed",
        """
        ### $0Fixed
        - **Linux**
        - d
        - c
        - **Windows**
        - b
        - a
        """,
        """
        ### Fixed
        - **Linux**
        - c
        - d
        - **Windows**
        - a
        - b
        """);
    does(
        "Sort the entries of Fixed",
        """
        ### $0Fixed
        - d
        - c
        **Windows**
        - b
        - a
        """,
        """
        ### Fixed
        - c
        - d
        **Windows**
        - a
        - b
        """);
  }

  @Test
  void aMovedEntryIsNotNestedUnderTheLastOne() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
        ### Fixed
          - c
        - d
        """,
        """
        ### Added
        - a
        ### Fixed
          - c
        - d
        - b
        """);
  }

  @Test
  void aMovedEntryKeepsItsNestedLinesUnderAWiderBullet() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
          - child
        ### Fixed
        9.  c
        """,
        """
        ### Added
        - a
        ### Fixed
        9.  c
        10.  b
             - child
        """);
  }

  @Test
  void aMovedEntryStaysOutOfFoldsAndLabelledLists() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
        ### Fixed
        - c

        <details>

        - bump

        </details>
        """,
        """
        ### Added
        - a
        ### Fixed
        - c
        - b

        <details>

        - bump

        </details>
        """);
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
        ### Fixed
        <details>

        - bump

        </details>
        """,
        """
        ### Added
        - a
        ### Fixed
        - b

        <details>

        - bump

        </details>
        """);
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
        ### Fixed
        - c
        On Windows:
        - d
        """,
        """
        ### Added
        - a
        ### Fixed
        - c
        - b
        On Windows:
        - d
        """);
  }

  @Test
  void aLabelStaysWithTheListBelowIt() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
        **Windows**
        - c
        ### Fixed
        - d
        """,
        """
        ### Added
        - a
        **Windows**
        - c
        ### Fixed
        - d
        - b
        """);
    offersNothing(
        """
        ### Added
        - $0b
        Windows
        - c
        """);
    offersNothing(
        """
        ### Added
        - $0Windows:
        - c
        """);
  }

  @Test
  void aSuppressionCommentMovesWithItsEntry() {
    does(
        "Move to Fixed",
        """
        ### Added
        <!-- changelog-ls-disable-next sig-format -->
        - $0b
        - a
        ### Fixed
        - c
        """,
        """
        ### Added
        - a
        ### Fixed
        - c
          <!-- changelog-ls-disable-next sig-format -->
        - b
        """);
  }

  @Test
  void aNewSectionGoesWhereTheFileUsuallyHasIt() {
    does(
        "Move to Fixed",
        """
        ## 1.1.0
        ### Added
        - a
        - $0b
        ## 1.0.0
        ### Fixed
        - c
        ### Added
        - d
        """,
        """
        ## 1.1.0

        ### Fixed
        - b
        ### Added
        - a
        ## 1.0.0
        ### Fixed
        - c
        ### Added
        - d
        """);
  }

  @Test
  void thePendingReleaseGetsItsOwnBulletAndTheComment() {
    movesToPending(
        """
        ## Unreleased
        - a
        ## 1.0.0
        <!-- changelog-ls-disable-next sig-format -->
        * $0b
        * c
        """,
        """
        ## Unreleased
        - a
          <!-- changelog-ls-disable-next sig-format -->
        - b
        ## 1.0.0
        * c
        """);
  }

  @Test
  void aNewPendingReleaseTakesTheFilesHeadings() {
    movesToPending(
        """
        1.0.0
        =====

        Fixed
        -----

        * a
        * $0b
        """,
        """
        Unreleased
        ==========

        Fixed
        -----

        * b

        1.0.0
        =====

        Fixed
        -----

        * a
        """);
    movesToPending(
        """
        # Log

        <a name="1.0.0"></a>
        ## 1.0.0
        - a
        - $0b
        """,
        """
        # Log

        ## Unreleased

        - b

        <a name="1.0.0"></a>
        ## 1.0.0
        - a
        """);
  }

  @Test
  void anEntryKeepsTheHeadingsAboveItsSection() {
    movesToPending(
        """
        ## Unreleased
        ### Lib
        #### Fixed
        - a
        ## 1.0.0
        ### App
        #### Fixed
        - $0b
        - c
        """,
        """
        ## Unreleased
        ### Lib
        #### Fixed
        - a

        ### App

        #### Fixed
        - b
        ## 1.0.0
        ### App
        #### Fixed
        - c
        """);
  }

  @Test
  void mergingKeepsAnEntryWithItsCode() {
    merges(
        """
        ### Fixed
        - Run this.

        ```
        run
        ```

        ### Fixed
        * b
        """,
        """
        ### Fixed
        - Run this.

        ```
        run
        ```

        - b
        """);
    merges(
        """
        ### Fixed
        - a
        ### Fixed
        - Run this.

        ```
        run
        ```
        """,
        """
        ### Fixed
        - a
        - Run this.

        ```
        run
        ```
        """);
  }

  @Test
  void mergingRefreshesTheTableOfContents() {
    merges(
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->

        - [v1.0.0](#v100)
          - [Fixed](#fixed)
          - [Fixed](#fixed-1)

        <!-- END MUNGE: GENERATED_TOC -->
        # v1.0.0
        ## Fixed
        - a
        ## Fixed
        - b
        """,
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->

        - [v1.0.0](#v100)
          - [Fixed](#fixed)

        <!-- END MUNGE: GENERATED_TOC -->
        # v1.0.0
        ## Fixed
        - a
        - b
        """);
  }

  @Test
  void ignoringKeepsAQuoteWhole() {
    ignores(
        """
        > a
        >
        > $0b
        """,
        """
        > a
        >
        > <!-- changelog-ls-disable-next sig-format -->
        > b
        """);
    ignores(
        """
        > - a
        > - $0b
        """,
        """
        > - a
        >   <!-- changelog-ls-disable-next sig-format -->
        > - b
        """);
    ignores(
        """
        > a

        > $0b
        """,
        """
        > a

        <!-- changelog-ls-disable-next sig-format -->
        > b
        """);
  }

  @Test
  void textAfterACommentMovesWithItsEntry() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b
          <!-- Describe the change. --> (#5)
        ### Fixed
        - c
        """,
        """
        ### Added
        - a
        ### Fixed
        - c
        - b
          <!-- Describe the change. --> (#5)
        """);
  }

  @Test
  void aNewSectionGoesAboveTheRuleThatEndsItsRelease() {
    does(
        "Move to Fixed",
        """
        ### Added
        - a
        - $0b

        <hr>
        """,
        """
        ### Added
        - a

        ### Fixed
        - b

        <hr>
        """);
  }

  @Test
  void ignoringANestedBulletKeepsItsDepth() {
    ignores(
        """
        * - a
            * $0b
        """,
        """
        * - a
            <!-- changelog-ls-disable-next sig-format -->
            * b
        """);
  }

  @Test
  void ignoringKeepsARaggedListWhole() {
    ignores(
        """
        ### Added
          - a
        - $0b
        """,
        """
        ### Added
          - a
            <!-- changelog-ls-disable-next sig-format -->
        - b
        """);
  }

  @Test
  void codeThatLooksLikeABulletTakesInNoComment() {
    ignores(
        """
        ### Added
            * code
        - $0b
        """,
        """
        ### Added
            * code
        <!-- changelog-ls-disable-next sig-format -->
        - b
        """);
  }

  @Test
  void anEscapedAtSignInsideAWordIsNoHandle() {
    assertThat(Changelog.parse("- Updated lexer\\@1.1.0").passageAt(0).mentions()).isEmpty();
  }

  /** Working out a move for each of these headings would take minutes. */
  @Test
  void aReleaseWithThousandsOfHeadingsGetsADozenOffers() {
    StringBuilder text = new StringBuilder("## 1.0.0\n### Added\n- $0a\n");
    for (int i = 0; i < 5000; i++) {
      text.append("### Topic ").appendCodePoint('一' + i).append("\n- b\n");
    }
    assertThat(actions(Sample.of(text.toString()))).hasSize(12);
  }

  static OpenChangelog opened(Changelog changelog) {
    return new OpenChangelog(
        changelog,
        Settings.DEFAULTS,
        Sigs.BUILT_IN,
        Facts.NONE,
        () -> new Summary.Maker().summarize("", "", changelog, Settings.DEFAULTS),
        List::of,
        () -> new People(List.of()));
  }

  static List<Edit> ignoring(Changelog changelog, Span span) {
    return List.of(SuppressionEdits.disableAt(changelog, span.start(), "sig-format"));
  }

  private static List<Action> actions(Sample sample) {
    return Actions.at(opened(sample.changelog()), new Span(sample.cursor(), sample.cursor()));
  }

  private static void offersNothing(String marked) {
    assertThat(actions(Sample.of(marked))).isEmpty();
  }

  private static void does(String title, String before, String after) {
    changes(
        before,
        after,
        sample ->
            actions(sample).stream()
                .filter(action -> action.title().equals(title))
                .findFirst()
                .orElseThrow()
                .edits());
  }

  private static void movesToPending(String before, String after) {
    changes(
        before,
        after,
        sample -> {
          Changelog changelog = sample.changelog();
          Release release = changelog.releaseAt(sample.cursor());
          Entry entry = release.entryAt(sample.cursor() - changelog.startOf(release));
          return EntryEdits.moveToRelease(changelog, release, entry, changelog.pendingFor(release));
        });
  }

  private static void merges(String before, String after) {
    RuleCheck.of("duplicate-section").offers("Merge into the first section", before, after);
  }

  private static void ignores(String before, String after) {
    changes(
        before,
        after,
        sample -> ignoring(sample.changelog(), new Span(sample.cursor(), sample.cursor() + 1)));
  }

  private static void changes(String before, String after, Function<Sample, List<Edit>> edits) {
    for (var form : Sample.SAVED_FORMS) {
      Sample sample = Sample.of(form.apply(before));
      assertThat(Edits.apply(sample.text(), edits.apply(sample))).isEqualTo(form.apply(after));
    }
  }
}
