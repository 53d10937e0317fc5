package changelogls.assist.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import changelogls.RandomChangelogs;
import changelogls.Sample;
import changelogls.assist.Refusal;
import changelogls.assist.actions.Action;
import changelogls.assist.actions.ReleaseActions;
import changelogls.model.Changelog;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.write.Revision;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasingTest {
  private static final LocalDate TODAY = LocalDate.of(2025, 3, 2);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          v1.1.0 | v1.2.0
          [1.1.0] - 2024-01-05 [YANKED] | [1.2.0] - 2025-03-02
          Version 1.1.0 (January 5th, 2024) | Version 1.2.0 (March 2nd, 2025)
          app@1.1.0 on 05 Jan 2024 | app@1.2.0 on 02 Mar 2025
          1.1.0 / 25.1.2024 | 1.2.0 / 2.3.2025
          1.1.0 - 01/25/2024 | 1.2.0 - 03/02/2025
          1.1.0 (2024年1月5日) | 1.2.0 (2025年3月2日)
          2024-01-05, Version 1.1.0 'Iron', @ada | 2025-03-02, Version 1.2.0
          1.1.0 "Iron" (2024-01-05) | 1.2.0 (2025-03-02)
          **1.1.0** - _2024-01-05_ | **1.2.0** - _2025-03-02_
          <a name="1.1.0"></a>1.1.0 | <a name="1.2.0"></a>1.2.0
          [1.1.0/0.9.0] 2024-01-05 | [1.2.0] 2025-03-02
          [1.1.0 - 2024-01-05] | [1.2.0 - 2025-03-02]
          [1.1.0]({U}/compare/v1.0.0...v1.1.0) | [1.2.0]({U}/compare/v1.1.0...v1.2.0)
          [v1.1.0]({U}/tree/v1.1.0) | [v1.2.0]({U}/tree/v1.2.0)
          """)
  void writesTheHeadingLikeTheOneBefore(String old, String expected) throws Refusal {
    assertReleases(
        "v1.2.0",
        "## Unreleased\n\n- Search.\n\n## " + old + "\n",
        "## Unreleased\n\n## " + expected + "\n\n- Search.\n\n## " + old + "\n");
  }

  @Test
  void movesTheCompareLinksOn() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## [Unreleased]

        - Search.

        ## [1.1.0] - 2024-01-05

        [Unreleased]: {U}/compare/v1.1.0...HEAD
        [1.1.0]: {U}/releases/tag/v1.1.0
        """,
        """
        ## [Unreleased]

        ## [1.2.0] - 2025-03-02

        - Search.

        ## [1.1.0] - 2024-01-05

        [Unreleased]: {U}/compare/v1.2.0...HEAD
        [1.2.0]: {U}/compare/v1.1.0...v1.2.0
        [1.1.0]: {U}/releases/tag/v1.1.0
        """);
  }

  @Test
  void makesAFirstRelease() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## [Unreleased]({U}/compare/v0.9.0...main)

        - Search.
        """,
        """
        ## [Unreleased]({U}/compare/v1.2.0...main)

        ## [1.2.0]({U}/compare/v0.9.0...v1.2.0) - 2025-03-02

        - Search.
        """);
  }

  @Test
  void replacesAPendingHeadingThatHasAVersion() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## [1.2.0] - TBD

        - Search.

        ## [1.1.0] - 2024-01-05

        [1.2.0]: {U}/compare/v1.1.0...HEAD
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """,
        """
        ## [1.2.0] - 2025-03-02

        - Search.

        ## [1.1.0] - 2024-01-05

        [1.2.0]: {U}/compare/v1.1.0...v1.2.0
        [1.1.0]: {U}/compare/v1.0.0...v1.1.0
        """);
  }

  @Test
  void keepsSetextAndADateLine() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        Unreleased
        ---

        - Search.

        1.1
        ---

        Released on 2024-01-05.
        """,
        """
        Unreleased
        ---

        1.2.0
        -----

        Released on 2025-03-02.

        - Search.

        1.1
        ---

        Released on 2024-01-05.
        """);
  }

  @Test
  void keepsPendingWorkLastInAnOldestFirstFile() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## 1.1.0

        ## Unreleased

        - Search.
        """,
        """
        ## 1.1.0

        ## 1.2.0

        - Search.

        ## Unreleased
        """);
  }

  @Test
  void keepsATemplateForTheNextRelease() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## Unreleased

        <!-- Be brief. -->

        ### Added

        - Search.

        ### Fixed

        <!-- Name the bug. -->

        ## 1.1.0
        """,
        """
        ## Unreleased

        <!-- Be brief. -->

        ### Added

        ### Fixed

        <!-- Name the bug. -->

        ## 1.2.0

        ### Added

        - Search.

        ## 1.1.0
        """);
  }

  @Test
  void theTemplateStaysOutOfTheRelease() throws Refusal {
    assertReleases(
        "1.2.0",
        """
        ## 1.2.0 (Next)

        ### Added

        <!-- Say why. -->

        - Search.

        ### Fixed

        - None.

        <!-- Write above this line. -->

        ## 1.1.0
        """,
        """
        ## Unreleased

        ### Added

        <!-- Say why. -->

        - None.

        ### Fixed

        - None.

        <!-- Write above this line. -->

        ## 1.2.0

        ### Added

        - Search.

        ## 1.1.0
        """);
  }

  @Test
  void gathersThePrereleasesAndKeepsThem() throws Refusal {
    String candidates =
        """
        ## 2.0.0-rc.2

        ### Added

        - Search.
        - Export.
          - Also as CSV.

        ### Upgrading

        Run this first:

        ```
        app migrate
        ```

        ## 2.0.0-rc.1

        ### Added

        - Search.

        ## 1.1.0

        - Old.
        """;
    assertReleases(
        "major",
        """
        ## Unreleased

        ### Fixed

        - Tabs.

        """
            + candidates,
        """
        ## Unreleased

        ## 2.0.0

        ### Added

        - Search.
        - Export.
          - Also as CSV.

        ### Fixed

        - Tabs.

        ### Upgrading

        Run this first:

        ```
        app migrate
        ```

        """
            + candidates);
  }

  @ParameterizedTest
  @CsvSource({
    "1.4.2, major, 2.0.0",
    "v1.4.2, minor, v1.5.0",
    "1.4, patch, 1.4.1",
    "1.5.0-rc.1, minor, 1.5.0",
    "1.5.0-rc.1, major, 2.0.0",
    "cli@1.4.2, cli@patch, cli@1.4.3"
  })
  void raisesAPartWithoutAPendingRelease(String last, String part, String next) throws Refusal {
    String old = "## " + last + "\n";
    assertReleases(part, old, "## " + next + "\n\n" + old);
  }

  @Test
  void picksThePackage() throws Refusal {
    assertReleases(
        "cli@1.2.0",
        """
        ## Unreleased
        - A.
        ## app@1.1.0
        ## Unreleased
        - B.
        ## cli@1.1.0
        """,
        """
        ## Unreleased
        - A.
        ## app@1.1.0
        ## Unreleased

        ## cli@1.2.0
        - B.
        ## cli@1.1.0
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.4.2              | 1.4.3, 1.5.0, 2.0.0
          v2.0.0-rc.1        | 2.0.0, 2.0.0-rc.2
          2024.11.1          | 2025.3.0, 2024.11.2
          25.03.0 2025-03-01 | 25.03.1
          """)
  void offersTheLikelyNextVersions(String newest, String expected) {
    assertThat(titles("## Unre$0leased\n- Search.\n## " + newest + "\n"))
        .isEqualTo(
            Stream.of(expected.split(", ")).map(version -> "Release as " + version).toList());
  }

  @Test
  void offersNothingElsewhereOrWithNothingToRelease() {
    assertThat(titles("## Unreleased\n- Sea$0rch.\n## 1.0.0\n")).isEmpty();
    assertThat(titles("## Unre$0leased\n## 1.0.0\n")).isEmpty();
    assertThat(titles("$0")).isEmpty();
  }

  @Test
  void losesNoWordOfAnyChangelog() {
    int released = 0;
    for (int seed = 0; seed < 1500; seed++) {
      String before = new RandomChangelogs(seed).document();
      try {
        String after = release(before, "7.0.0");
        assertThat(after).as("seed %d", seed).contains("7.0.0");
        assertThat(words(after))
            .as("seed %d", seed)
            .containsAll(words(before.replace("...HEAD", "")));
        released++;
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).isNotBlank();
      }
    }
    assertThat(released).isGreaterThan(50);
  }

  private static Set<String> words(String text) {
    return Pattern.compile("\\p{L}{2,}")
        .matcher(text)
        .results()
        .map(word -> word.group())
        .collect(Collectors.toSet());
  }

  private static List<String> titles(String marked) {
    Sample sample = Sample.of(marked);
    Span cursor = new Span(sample.cursor(), sample.cursor());
    return ReleaseActions.at(sample.changelog(), cursor, TODAY).stream()
        .map(Action::title)
        .toList();
  }

  private static void assertReleases(String version, String before, String after) throws Refusal {
    for (var form : Sample.SAVED_FORMS) {
      assertThat(release(Sample.expand(form.apply(before)), version))
          .isEqualTo(Sample.expand(form.apply(after)));
    }
  }

  private static String release(String text, String version) throws Refusal {
    return released(Changelog.parse(text), version, TODAY, false);
  }

  private static String released(Changelog changelog, String version, LocalDate date, boolean given)
      throws Refusal {
    Revision revision = new Revision(changelog);
    ReleaseRequest request = ReleaseRequest.of(revision, version);
    request.releasing().make(revision, request.name(), date, given);
    return Edits.apply(changelog.text().toString(), revision.edits());
  }

  @Test
  void closesARangeAmongTheNotes() throws Refusal {
    String link = "\n\n[Full Changelog]({U}/compare/v1.0.0...";
    assertReleases(
        "1.1.0",
        "## Unreleased" + link + "HEAD)\n\n- Search.\n\n## 1.0.0\n",
        "## Unreleased\n\n## 1.1.0" + link + "v1.1.0)\n\n- Search.\n\n## 1.0.0\n");
  }

  @Test
  void keepsAnEscapedPackageNameWhenItClosesARange() throws Refusal {
    assertReleases(
        "1.1.0",
        """
        ## Unreleased

        [Full Changelog]({U}/compare/app%401.0.0...HEAD)

        ## 1.0.0
        """,
        """
        ## Unreleased

        ## 1.1.0

        [Full Changelog]({U}/compare/app%401.0.0...app%401.1.0)

        ## 1.0.0
        """);
  }

  @Test
  void refusesAVersionOrDateThatLiesBehind() {
    Changelog changelog = Changelog.parse("## Unreleased\n- a\n## 1.0.0 - 2025-01-01\n");
    assertThatThrownBy(() -> released(changelog, "0.9.0", TODAY, false))
        .hasMessageContaining("lower than every");
    assertThatThrownBy(() -> released(changelog, "1.1.0", TODAY.minusYears(1), true))
        .hasMessageContaining("before the date of 1.0.0");
  }
}
