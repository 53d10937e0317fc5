package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.terminal.OutputTarget;
import changelogls.workspace.Limits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest extends CommandFixture {
  @Test
  void passesACleanFile() throws IOException {
    write("CHANGELOG.md", CLEAN);
    assertThat(run("check")).isEqualTo(new Run(0, "Checked 1 file: nothing found.\n", ""));
  }

  @Test
  void findsNothingInTheProjectsOwnChangelog() {
    Run run = Run.in(Path.of("").toAbsolutePath().getParent(), "check", "CHANGELOG.md");
    assertThat(run).isEqualTo(new Run(0, "Checked 1 file: nothing found.\n", ""));
  }

  @ParameterizedTest
  @CsvSource({"error,0", "warning,1", "information,1", "HINT,1", "never,0"})
  void failsOnTheChosenSeverity(String least, int exitCode) throws IOException {
    write("CHANGELOG.md", REPEATED);
    Run run = run("check", "--fail-on", least);
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.out()).contains("duplicate-entry");
  }

  @Test
  void informationDoesNotFailByDefault() throws IOException {
    write("CHANGELOG.md", REPEATED);
    write(".changelog-ls.json", "{\"rules\": {\"duplicate-entry\": \"information\"}}");
    Run run = run("check");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("1 for information");
  }

  @Test
  void readsStandardInput() {
    Run run = Run.with(folder, Map.of(), REPEATED, "check", "--format=json", "-");
    assertThat(findings(run)).containsExactly("-:4 duplicate-entry");
  }

  @Test
  void badFilesGetALineEachAndTheOthersGoOn() throws IOException {
    Files.write(folder.resolve("latin.md"), new byte[] {'-', ' ', (byte) 0xE9, '\n'});
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge.md").toFile(), "rw")) {
      huge.setLength(Limits.MAX_FILE_SIZE + 1L);
    }
    write("notes.txt", REPEATED);
    Run run = run("check", "--format=json", "", "gone.md", "latin.md", "huge.md", "notes.txt");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err().lines())
        .containsExactly(
            "changelog-ls: an empty path names no file",
            "changelog-ls: gone.md: no such file",
            "changelog-ls: latin.md: not UTF-8 text",
            "changelog-ls: huge.md: larger than the limit of 6 MB or 100,000 lines");
    assertThat(findings(run)).containsExactly("notes.txt:4 duplicate-entry");
  }

  @Test
  void onlyChangelogsGoesByNameAndSettings() throws IOException {
    write(".changelog-ls.json", "{\"include\": [\"log.md\"], \"exclude\": [\"NEWS.md\"]}");
    write("log.md", REPEATED);
    write("NEWS.md", REPEATED);
    write("README.md", REPEATED);
    Run run = run("check", "--format=json", "--only-changelogs", "log.md", "NEWS.md", "README.md");
    assertThat(findings(run)).containsExactly("log.md:4 duplicate-entry");
  }

  @Test
  void searchSurvivesLoopsAndStaysInTheFolder() throws IOException {
    Path inside = write("inside/CHANGELOG.md", REPEATED).getParent();
    Path outside = write("outside/CHANGELOG.md", REPEATED);
    write("inside/node_modules/x/CHANGELOG.md", REPEATED);
    Files.createSymbolicLink(inside.resolve("loop"), inside);
    Files.createSymbolicLink(inside.resolve("away"), outside.getParent());
    Files.createSymbolicLink(inside.resolve("NEWS.md"), outside);
    Files.createSymbolicLink(inside.resolve("HISTORY.md"), inside.resolve("HISTORY.md"));
    Files.createSymbolicLink(inside.resolve("RELEASES.md"), inside.resolve("CHANGELOG.md"));
    Run run = run("check", "--format=json", "inside");
    assertThat(findings(run)).containsExactly("inside/CHANGELOG.md:4 duplicate-entry");
    assertThat(run.err()).isEmpty();
    run("fix", "inside");
    assertThat(outside).hasContent(REPEATED);
  }

  @Test
  void twoDotsAfterALinkMeanWhatTheyDoInAShell() throws IOException {
    write("CHANGELOG.md", CLEAN);
    write("a/CHANGELOG.md", REPEATED);
    Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("a/b")));
    assertThat(run("check", "link/../CHANGELOG.md").exitCode()).isEqualTo(1);
  }

  @Test
  void aClosedPipeEndsTheRunQuietlyButAFullDiskIsToldOf() throws IOException {
    write("CHANGELOG.md", REPEATED);
    Writer closed = Writer.nullWriter();
    closed.close();
    Run piped = runInto(closed, OutputTarget.PIPE, Map.of(), "check", "--format=github");
    assertThat(piped.err()).isEmpty();
    assertThat(piped.exitCode()).isEqualTo(2);
    Run filed = runInto(closed, OutputTarget.FILE, Map.of(), "check");
    assertThat(filed.err()).isEqualTo("changelog-ls: the output could not be written\n");
    assertThat(filed.exitCode()).isEqualTo(2);
  }

  @Test
  void noSubcommandPrintsTheUsage() {
    Run run = run();
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).startsWith("Usage: changelog-ls").contains("check", "fix", "serve");
  }

  @Test
  void aWrongArgumentGetsAShortAnswer() {
    assertThat(run("chek").err()).contains("Did you mean", "changelog-ls check");
    Run run = run("check", "--format", "x\033ml");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("x<U+001B>ml", "SARIF", "check --help").hasLineCount(2);
  }

  @Test
  void subcommandsHaveHelp() {
    assertThat(run("check", "--help").out()).contains("changelog-ls check", "--since=REF");
  }

  @Test
  void bashCompletesCommandsOptionsAndValues() throws Exception {
    write("completion.bash", run("completion").out());
    assertThat(complete("ch")).isEqualTo("check");
    assertThat(complete("fix --d")).isEqualTo("--diff");
    assertThat(complete("check --format sa")).isEqualTo("sarif");
  }

  private String complete(String typed) throws Exception {
    String script =
        """
        source ./completion.bash
        COMP_LINE="changelog-ls $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_changelog-ls 2>/dev/null; echo "${COMPREPLY[@]}"
        """;
    return Program.run(folder, "bash", "-c", script, "bash", typed).out().strip();
  }
}
