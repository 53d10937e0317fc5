package changelogls.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.Run;
import changelogls.cli.terminal.OutputTarget;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextReporterTest extends CommandFixture {
  @Test
  void showsTheSourceTheRelatedPlaceAndWhatIsFixable() throws IOException {
    write("CHANGELOG.md", REPEATED);
    assertThat(run("check").out())
        .startsWith("CHANGELOG.md:4:1: warning: ")
        .endsWith(
            """
             [duplicate-entry] (fixable)
              4 | - Fixed a leak. (#8)
                | ^^^^^^^^^^^^^^^^^^^^
              3 | - Fixed a leak. (#8)
                | -------------------- The first copy

            Checked 1 file: 1 warning. `changelog-ls fix` can fix 1.
            """);
  }

  @ParameterizedTest
  @CsvSource({"abc,3", "日本語,6", "a\tb,6", "🎉,2", "e\u0301,1", "👩\u200D💻,2", "a\033b,10"})
  void theMarkerLiesUnderTheRange(String words, int cells) throws IOException {
    List<String> lines = linesFor("- " + words + " (#TBD)\n");
    assertThat(lines.get(2)).isEqualTo("    | " + " ".repeat(cells + 4) + "^^^^");
  }

  @Test
  void aLongLineIsCutAroundTheRangeBetweenCharacters() throws IOException {
    List<String> lines = linesFor("- " + "𝐚".repeat(900) + " (#TBD) " + "𝐚".repeat(900) + "\n");
    assertThat(lines.get(1)).matches("  3 \\| …(𝐚){20,30} \\(#TBD\\) (𝐚){20,30}…");
    int marker = lines.get(2).indexOf('^');
    assertThat(lines.get(1).codePointCount(0, lines.get(1).indexOf('#'))).isEqualTo(marker);
  }

  @Test
  @Timeout(30)
  void outputForOneHugeLineGrowsWithTheFindingsAlone() throws IOException {
    write("CHANGELOG.md", HEAD + "- " + (WRONG_LINK + " ").repeat(20_000) + "\n");
    assertThat(run("check").out()).contains("20000 errors").hasSizeLessThan(20_000 * 600);
  }

  @ParameterizedTest
  @CsvSource({
    "TERMINAL,TERM,xterm,auto,true",
    "TERMINAL,NO_COLOR,'',auto,true",
    "TERMINAL,NO_COLOR,1,auto,false",
    "TERMINAL,TERM,dumb,auto,false",
    "TERMINAL,TERM,xterm,never,false",
    "PIPE,TERM,xterm,auto,false",
    "PIPE,NO_COLOR,1,always,true"
  })
  void colours(OutputTarget to, String variable, String value, String when, boolean coloured)
      throws IOException {
    write("CHANGELOG.md", REPEATED);
    Run run = runOn(to, Map.of(variable, value), "check", "--color", when);
    assertThat(run.out().contains("\033[")).isEqualTo(coloured);
  }

  private List<String> linesFor(String entry) throws IOException {
    write("CHANGELOG.md", HEAD + entry);
    return run("check").out().lines().toList();
  }
}
