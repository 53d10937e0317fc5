package changelogls.model.release;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.model.Changelog;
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
          4.0.0 (Next)                               | 4.0.0 pending
          4.0.0 - Next generation                    | 4.0.0
          4.0.0 (current)                            | 4.0.0
          1.2.0 (?)                                  | 1.2.0 pending
          1.2.0-dev                                  | 1.2.0-dev pending
          v1.2dev                                    | 1.2dev pending
          1.2.0-dev - 2024-03-02                     | 1.2.0-dev 2024-03-02
          1.2.0.dev1                                 | 1.2.0.dev1
          pools 1.2.0.9000                           | pools 1.2.0.9000 pending
          pools 1.2.0 (development version)          | pools 1.2.0 pending
          pools (development version)                | pending
          Latest Changes                             | pending
          1.0.0-x.7.z.92                             | 1.0.0-x.7.z.92
          [1.45.0/0.67.0/0.21.0] - 2024-03-02        | 1.45.0 2024-03-02
          6.5.{10,11}                                | 6.5.11
          release-1.2.0                              | 1.2.0
          1.2.0 (????-??-??)                         | 1.2.0 pending
          """)
  void readsAHeading(String title, String expected) {
    ReleaseHeading heading = Changelog.parse("## " + title + "\n").releases().get(0).heading();
    assertThat(heading).isNotNull();
    Stream<Object> parts =
        Stream.of(
            heading.packageName(),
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
        "## 1.2.0 migration guide",
        "## 2.0 plans",
        "## 2023"
      })
  void takesOtherHeadingsForSections(String heading) {
    String text =
        """
        ## 1.2.0
        %s
        ## 1.1.0
        """;
    assertThat(TimelineTest.timelines(text.formatted(heading))).containsExactly("1.2.0 1.1.0");
  }

  @Test
  void ordersVersions() {
    assertThat(
            Stream.of(
                    "1.0.dev1",
                    "1.0a2",
                    "1.0-alpha.10",
                    "1.0 Beta 1",
                    "1.0rc1.dev1",
                    "1.0-rc.1",
                    "1.0.Final",
                    "1.0.post1",
                    "1.9",
                    "1.10")
                .map(Version::new)
                .toList())
        .isSorted();
  }

  @ParameterizedTest
  @CsvSource({
    "v1.2.0, 1.2.0",
    "V.1.2, 1.2",
    "17, 17",
    "release-1.2.0-rc.1, 1.2.0-rc.1",
    "releases/v1.2, 1.2",
    "@Acme/cli@2.29.0, @acme/cli@2.29.0",
    "sdk/api/v1.2.0, sdk/api@1.2.0",
    "log4j-1.2.0, log4j@1.2.0",
    "dev-1.2.0, dev@1.2.0",
    "App 2.0 Beta 3, app@2.0 Beta 3",
    "1.0.0-x.7.z.92, 1.0.0-x.7.z.92",
    "1.45.0/0.67.0/0.21.0, 1.45.0/0.67.0/0.21.0",
    "1.2.x,",
    "2024-03-02,",
    "rc1,",
    "1.2.0 soon,",
    "[a](b) 1.2.0,",
    "nightly,"
  })
  void readsATagOrAnArgument(String name, String expected) {
    assertThat(Objects.toString(ReleaseId.parse(name), null)).isEqualTo(expected);
  }
}
