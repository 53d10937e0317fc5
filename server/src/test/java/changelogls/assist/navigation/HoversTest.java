package changelogls.assist.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.assist.OpenChangelog;
import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.sigs.Sigs;
import changelogls.index.People;
import changelogls.index.Summary;
import changelogls.model.Changelog;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoversTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{pr 1} ",
        "{pr 1}",
        "{by ada} ",
        "#1 ",
        "[#1] ",
        "({pr 1}, {by ada}) ",
        "{U}/pull/1 "
      })
  void aLineOfThirtyThousandLinksIsAnsweredInLinearTime(String link) {
    String start = "- Fixed a leak. ";
    Changelog changelog = Changelog.parse(start + Sample.expand(link).repeat(30_000));
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Summary summary = new Summary.Maker().summarize("", "", changelog, Settings.DEFAULTS);
    OpenChangelog opened =
        new OpenChangelog(
            changelog,
            Settings.DEFAULTS,
            Sigs.BUILT_IN,
            Facts.NONE,
            () -> summary,
            List::of,
            () -> new People(List.of()));
    String card = Hovers.at(opened, start.length() + 1).render(true);
    // The style is read from the same links, for completion and code actions.
    assertThat(changelog.style().reference().with("2")).contains("2");
    long spent = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before;

    assertThat(card).containsPattern("and 299\\d\\d more");
    // This is processor time, which a busy machine does not stretch.
    assertThat(Duration.ofNanos(spent)).isLessThan(Duration.ofSeconds(3));
  }
}
