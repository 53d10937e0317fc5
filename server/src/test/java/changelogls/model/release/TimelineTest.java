package changelogls.model.release;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.Changelog;
import changelogls.text.Edit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
  @Test
  void findsReleasesUnderYearsAndSeries() {
    assertThat(
            timelines(
                """
        # Log
        ## 2025
        ### 1.1.0
        ## 2024
        ### 1.0.0
        """))
        .containsExactly("1.1.0 1.0.0");
    assertThat(
            timelines(
                """
        ## 2.x
        #### 2.0.0
        ## 1.1
        ### 1.1.1
        ### 1.1.0
        """))
        .containsExactly("2.0.0 1.1.1 1.1.0");
  }

  @Test
  void findsAnUnderlinedHeadingRightBelowAParagraph() {
    assertThat(
            timelines(
                """
        1.1.0
        ===
        Needs Go 1.22 from now on.
        1.0.0
        ===
        """))
        .containsExactly("1.1.0 1.0.0");
  }

  @Test
  void findsAReleaseWithWordsAfterItsVersion() {
    assertThat(
            timelines(
                """
        ## 1.1.2
        ## 1.1.1 Security update
        ## 1.1.0
        """))
        .containsExactly("1.1.2 1.1.1 1.1.0");
  }

  @Test
  void findsAPatchOneLevelDeeper() {
    assertThat(
            timelines(
                """
        ### 1.5.5.0
        #### 1.5.4.1
        ### 1.5.4.0
        """))
        .containsExactly("1.5.5.0 1.5.4.1 1.5.4.0");
  }

  @Test
  void keepsPackagesApartAndPutsTheNewestFirst() {
    assertThat(
            timelines(
                """
        ## a@1.0.0
        ## b@3.0.0
        ## a@1.1.0
        """))
        .containsExactly("a: a@1.1.0 a@1.0.0", "b: b@3.0.0");
    assertThat(
            timelines(
                """
        # app
        ## Next
        ## 1.0.0
        # S3
        ## Next
        ## 3.0.0
        """))
        .containsExactly("app: (Next) 1.0.0", "s3: (Next) 3.0.0");
  }

  @Test
  void aTitleOrAnArchiveHeadingIsNoPackage() {
    assertThat(
            timelines(
                """
        # Widget
        ## 2.0.0
        # Older releases
        ## 1.0.0
        """))
        .containsExactly("2.0.0 1.0.0");
  }

  @Test
  void aSectionThatIsWrittenTooHighIsNoPackage() {
    String text =
        """
        # Changelog
        ### 1.5.1
        ## Thanks
        ### 1.4.0
        """;
    assertThat(timelines(text)).containsExactly("1.5.1 1.4.0");
  }

  @Test
  void givesPendingWorkToItsPackage() {
    assertThat(
            timelines(
                """
        ## cli (unreleased)
        ## main (unreleased)
        ## app@2.0.0
        ## cli@1.0.0
        """))
        .containsExactly("cli: (cli (unreleased)) cli@1.0.0", "app: (main (unreleased)) app@2.0.0");
  }

  @Test
  void onlyTheNewestVersionIsInDevelopment() {
    assertThat(
            timelines(
                """
        ## 1.3.0-dev
        ## 1.2.0
        ## 1.2.0-dev
        ## 0.1.0-dev
        """))
        .containsExactly("(1.3.0-dev) 1.2.0 1.2.0-dev 0.1.0-dev");
    assertThat(
            timelines(
                """
        ## 0.1.0-dev
        ## 1.2.0
        ## 1.3.0-SNAPSHOT
        """))
        .containsExactly("(1.3.0-SNAPSHOT) 1.2.0 0.1.0-dev");
  }

  @Test
  void readsDayAndMonthAsTheFileDoes() {
    String text =
        """
        ## 1.1 - 03/04/2024
        ## 1.0 - %s
        """;
    assertThat(newest(Changelog.parse(text.formatted("01/25/2024"))).day()).isEqualTo("2024-03-04");
    assertThat(newest(Changelog.parse(text.formatted("25/01/2024"))).day()).isEqualTo("2024-04-03");
  }

  @Test
  void followsAnEditThatTouchesNoHeading() {
    String text =
        """
        ## 1.0 - 01/25/2024

        - One.
        - Two.
        - Three.
        - Four.

        ## 1.1 - 03/04/2024
        """;
    Changelog before = Changelog.parse(text);
    int origin = newest(before).origin();
    Changelog after = before.edited(Edit.insert(text.indexOf("Two"), "Just "));

    assertThat(newest(after).origin()).isEqualTo(origin + "Just ".length());
    assertThat(newest(after).day()).isEqualTo("2024-03-04");
    assertThat(after.timelines().get(0).all().get(0).release()).isSameAs(after.releases().get(0));
  }

  private static PlacedRelease newest(Changelog changelog) {
    return changelog.timelines().get(0).published().get(0);
  }

  /** Each as its package, its pending work in parentheses, and its releases from the newest. */
  static List<String> timelines(String text) {
    return Changelog.parse(text).timelines().stream().map(TimelineTest::describe).toList();
  }

  private static String describe(Timeline timeline) {
    return (timeline.packageName().isEmpty() ? "" : timeline.packageName() + ": ")
        + Stream.concat(
                timeline.pending().stream().map(pending -> "(" + pending.name() + ")"),
                timeline.published().stream().map(PlacedRelease::name))
            .collect(Collectors.joining(" "));
  }
}
