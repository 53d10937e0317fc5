package changelogls.model.release;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.Changelog;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseHeadingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [1.2.0] - 2024-03-02 [YANKED]              | 1.2.0 2024-03-02
          [v1.2.0](https://example.org) (2024/3/2)   | 1.2.0 2024-03-02
          Release 1.2.0                              | 1.2.0
          2024-03-02, Version 1.2.0 'Iron' (LTS)     | 1.2.0 2024-03-02
          @scope/app@1.2.0-next.3                    | @scope/app 1.2.0-next.3
          app-v1.2.0 (March 2nd, 2024)               | app 1.2.0 2024-03-02
          App 1.2.0 (2 Mar 2024)                     | app 1.2.0 2024-03-02
          1.2.0-2024-03-02                           | 1.2.0 2024-03-02
          1.2.0 (2024-Mar-02)                        | 1.2.0 2024-03-02
          1.2.0 (02.03.2024)                         | 1.2.0 2024-03-02
          1.2.0 - 25/03/2024                         | 1.2.0 2024-03-25
          1.2.0 - 03/25/2024                         | 1.2.0 2024-03-25
          版本 1.2.0（2024 年 3 月 2 日）              | 1.2.0 2024-03-02
          Changes between 1.1 and 1.2 [2 Mar 2024]   | 1.2 2024-03-02
          2024.3.1                                   | 2024.3.1
          2024.3.1 - 2024-03-05                      | 2024.3.1 2024-03-05
          20240301                                   | 20240301
          v12                                        | 12
          Version 12 (2024-03-02)                    | 12 2024-03-02
          24.1b0                                     | 24.1b0
          1.0.post1                                  | 1.0.post1
          2.0 Beta 3 - 2024-03-02                    | 2.0 Beta 3 2024-03-02
          <a name="v1.1"></a>1.2.0                   | 1.2.0
          <small>1.2.0 (2024-03-02)</small>          | 1.2.0 2024-03-02
          1.2.0 {#release-1-2}                       | 1.2.0
          :rocket: **1.2.0**                         | 1.2.0
          02.03.2024                                 | 2024-03-02
          [Unreleased] - ReleaseDate                 | pending
          master (unreleased)                        | pending
          1.2.0 (TBD)                                | 1.2.0 pending
          1.2.0 - 2024-XX-XX                         | 1.2.0 pending
          1.2.0 (????-??-??)                         | 1.2.0 pending
          """)
  void readsAHeading(String title, String expected) {
    ReleaseHeading heading = Changelog.parse("## " + title + "\n").releases().get(0).heading();
    assertThat(heading).isNotNull();
    Stream<Object> parts =
        Stream.of(
            heading.product(),
            heading.version(),
            heading.date() == null ? null : heading.date().value(),
            heading.pending() ? "pending" : null);
    assertThat(
            parts
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" "))
                .strip())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "## Upgrading from 1.1",
        "### Go 1.22",
        "## Changelog since v1.1.0",
        "## v2 migration",
        "### Unreleased features",
        "### core@2.0.0",
        "#### 1.9.1",
        "## 2023"
      })
  void takesOtherHeadingsForSections(String heading) {
    assertThat(timelines("## 1.2.0\n" + heading + "\n## 1.1.0\n")).containsExactly("1.2.0 1.1.0");
  }

  @Test
  void findsReleasesUnderYearsAndSeries() {
    assertThat(timelines("# Log\n## 2025\n### 1.1.0\n## 2024\n### 1.0.0\n"))
        .containsExactly("1.1.0 1.0.0");
    assertThat(timelines("## 2.x\n#### 2.0.0\n## 1.1\n### 1.1.1\n### 1.1.0\n"))
        .containsExactly("2.0.0 1.1.1 1.1.0");
  }

  @Test
  void findsAnUnderlinedHeadingRightBelowAParagraph() {
    assertThat(timelines("1.1.0\n===\nNeeds Go 1.22 from now on.\n1.0.0\n===\n"))
        .containsExactly("1.1.0 1.0.0");
  }

  @Test
  void keepsPackagesApartAndPutsTheNewestFirst() {
    assertThat(timelines("## a@1.0.0\n## b@3.0.0\n## a@1.1.0\n"))
        .containsExactly("a@1.1.0 a@1.0.0", "b@3.0.0");
    assertThat(timelines("# app\n## 1.0.0\n# cli\n## 3.0.0\n")).containsExactly("1.0.0", "3.0.0");
  }

  @Test
  void readsDayAndMonthAsTheFileDoes() {
    Timeline american =
        Timeline.of(Changelog.parse("## 1.1 - 03/04/2024\n## 1.0 - 01/25/2024\n")).get(0);
    assertThat(american.published().get(0).day()).isEqualTo("2024-03-04");
    Timeline british =
        Timeline.of(Changelog.parse("## 1.1 - 03/04/2024\n## 1.0 - 25/01/2024\n")).get(0);
    assertThat(british.published().get(0).day()).isEqualTo("2024-04-03");
  }

  @Test
  void ordersVersions() {
    assertThat(
            Stream.of(
                    "1.0.dev1",
                    "1.0a2",
                    "1.0-alpha.10",
                    "1.0 Beta 1",
                    "1.0-rc.1",
                    "1.0.Final",
                    "1.0.post1",
                    "1.9",
                    "1.10")
                .map(Version::new)
                .toList())
        .isSorted();
  }

  private static List<String> timelines(String text) {
    return Timeline.of(Changelog.parse(text)).stream()
        .map(
            timeline ->
                timeline.published().stream()
                    .map(PlacedRelease::name)
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
