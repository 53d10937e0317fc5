package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import changelogls.cli.files.SafeWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FixCommandTest extends CommandFixture {
  @Test
  void saysWhatItFixedAndWhatIsLeft() throws IOException {
    String open = "- Faster start. (#TBD)\n";
    Path file = write("CHANGELOG.md", REPEATED + open);
    assertThat(run("fix"))
        .isEqualTo(
            new Run(
                0,
                """
                CHANGELOG.md: fixed 1 duplicate-entry
                Fixed 1 finding in 1 file. Left: 1 warning; `changelog-ls check` shows them.
                """,
                ""));
    assertThat(Files.readString(file)).isEqualTo(CLEAN + open);
    assertThat(namesIn(folder)).containsExactly("CHANGELOG.md");
  }

  @Test
  void doesNotTouchAFileWithNothingToFix() throws IOException {
    Path file = Files.setLastModifiedTime(write("CHANGELOG.md", CLEAN), FileTime.fromMillis(0));
    assertThat(run("fix").out()).isEqualTo("Fixed nothing in 1 file. Nothing is left.\n");
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
  }

  @Test
  void printsOnlyTheFixedTextForStandardInput() {
    Run run = Run.with(folder, Map.of(), "\uFEFF" + REPEATED.replace("\n", "\r\n"), "fix", "-");
    assertThat(run.out()).isEqualTo("\uFEFF" + CLEAN.replace("\n", "\r\n"));
    assertThat(run.err()).startsWith("-: fixed 1 duplicate-entry");
    assertThat(Run.with(folder, Map.of(), CLEAN, "fix", "-").out()).isEqualTo(CLEAN);
  }

  @Test
  void diffChangesNothing() throws IOException {
    Path file = write("CHANGELOG.md", REPEATED);
    Run run = run("fix", "--diff", file.toString());
    assertThat(run.out())
        .isEqualTo(
            """
            --- a/CHANGELOG.md
            +++ b/CHANGELOG.md
            @@ -1,4 +1,3 @@
             ## 1.1.0
            \s
             - Fixed a leak. (#8)
            -- Fixed a leak. (#8)
            """);
    assertThat(run.err()).contains("Would fix 1 finding in 1 file.");
    assertThat(file).hasContent(REPEATED);
  }

  @Test
  void saysThatConflictMarkersBlockIt() throws IOException {
    String text = REPEATED + "\n## 1.0.0\n\n<<<<<<< HEAD\n- One\n=======\n- Two\n>>>>>>> topic\n";
    Path file = write("CHANGELOG.md", text);
    Run run = run("fix");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("CHANGELOG.md: not fixed, because it has conflict markers");
    assertThat(file).hasContent(text);
    assertThat(run("check").out()).contains("duplicate-entry").doesNotContain("fixable", "can fix");
  }

  @Test
  void saysThatASettingsMistakeBlocksIt() throws IOException {
    Path file = write("CHANGELOG.md", REPEATED);
    write(".changelog-ls.json", "{\"rules\": {\"duplicate-entyr\": \"off\"}}");
    Run run = run("fix");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(".changelog-ls.json:1:", "its settings have a mistake");
    assertThat(file).hasContent(REPEATED);
  }

  @Test
  void refusesAReadOnlyFileAndGoesOn() throws IOException {
    Path locked = write("CHANGELOG.md", REPEATED);
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r--r--r--"));
    Path other = write("NEWS.md", REPEATED);
    Run run = run("fix");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err())
        .isEqualTo("changelog-ls: CHANGELOG.md: read-only, so it was left alone\n");
    assertThat(run.out()).contains("Fixed 1 finding in 1 file.");
    assertThat(locked).hasContent(REPEATED);
    assertThat(other).hasContent(CLEAN);
  }

  @Test
  void keepsTheModeAndALink() throws IOException {
    Path file = write("docs/log.md", REPEATED);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));
    Path link = Files.createSymbolicLink(folder.resolve("CHANGELOG.md"), Path.of("docs/log.md"));
    assertThat(run("fix", "--diff").out()).startsWith("--- a/docs/log.md\n");
    run("fix");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent(CLEAN);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxrw----");
  }

  @Test
  void keepsTheOwner() throws IOException {
    Path file = write("CHANGELOG.md", REPEATED);
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);
    run("fix");
    assertThat(file).hasContent(CLEAN);
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .isEqualTo(Map.of("uid", 1234, "gid", 5678));
  }

  @Test
  void doesNotOverwriteAFileThatChangedAfterItWasRead() throws IOException {
    Path file = write("CHANGELOG.md", MISMATCHED);
    assertThatThrownBy(() -> SafeWriter.replace(file, REPEATED, CLEAN))
        .hasMessageContaining("changed while");
    assertThat(file).hasContent(MISMATCHED);
    assertThat(namesIn(folder)).containsExactly("CHANGELOG.md");
  }

  @Test
  void removesTheTemporaryFilesOfDeadProcessesOnly() throws IOException {
    String living = ".changelog-ls-" + ProcessHandle.current().pid() + "-1.tmp";
    write(living, "");
    write(".changelog-ls-999999999-1.tmp", "");
    write("CHANGELOG.md", REPEATED);
    run("fix");
    assertThat(namesIn(folder)).containsExactly(living, "CHANGELOG.md");
  }

  @Test
  void countsTheFixesOfEveryRound() throws IOException {
    write(
        "CHANGELOG.md",
        """
        - Fixed a leak. (#8, @ada) [SIG Node]
        - Fixed a leak. (#8, @ada) [SIG node]
        """);
    assertThat(run("fix").out())
        .startsWith("CHANGELOG.md: fixed 1 duplicate-entry, 1 sig-format")
        .contains("Fixed 2 findings");
  }

  @Test
  void saysWhichSuppressionCommentKeptAFileFromBeingFixed() throws IOException {
    String text = "<!-- changelog-ls-disable duplicate-entries -->\n" + REPEATED;
    Path file = write("CHANGELOG.md", text);
    Run run = run("fix");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("because the changelog-ls comment on line 1 has a mistake");
    assertThat(file).hasContent(text);
  }
}
