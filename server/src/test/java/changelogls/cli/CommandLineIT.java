package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.terminal.Console;
import changelogls.lint.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged program as a process, in surroundings that fail it. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class CommandLineIT extends CommandFixture {
  private static final String JAVA = System.getProperty("java.home") + "/bin/java";
  private static final String JAR = System.getProperty("dist") + "/lib/changelog-ls.jar";
  private static final String PADDING = "\n" + ("words ".repeat(100) + "\n\n").repeat(6_000);

  /** In the script, {@code cls} is the program, and {@code HEAP} holds options for Java. */
  private Run shell(String script) throws IOException, InterruptedException {
    String prelude = "cls() { $AS \"$0\" $HEAP -XX:-UsePerfData -jar \"$JAR\" \"$@\"; }; JAR=$1; ";
    return Program.run(folder, "bash", "-c", prelude + script, JAVA, JAR);
  }

  /** Root heeds permissions only without its capabilities. */
  private Run asPlainUser(String script) throws IOException, InterruptedException {
    return shell("[ $EUID = 0 ] && AS='setpriv --bounding-set=-all --inh-caps=-all'; " + script);
  }

  @Test
  void aWriteThatRunsOutOfRoomLeavesTheFileWhole() throws Exception {
    Path file = write("CHANGELOG.md", REPEATED + PADDING);
    Run run = shell("ulimit -f 64; cls fix");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("could not be written", "left alone").hasLineCount(1);
    assertThat(Files.readString(file).equals(REPEATED + PADDING)).isTrue();
    assertThat(namesIn(folder)).containsExactly("CHANGELOG.md");
  }

  @Test
  void aReadOnlyFolderIsToldOf() throws Exception {
    Path file = write("docs/CHANGELOG.md", REPEATED);
    Run run = asPlainUser("chmod 555 docs; cls fix; code=$?; chmod 755 docs; exit $code");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("docs/CHANGELOG.md: its folder is read-only").hasLineCount(1);
    assertThat(file).hasContent(REPEATED);
  }

  @Test
  void whatCannotBeReadIsToldOfUnlessItWouldBeSkipped() throws Exception {
    write("NEWS.md", REPEATED);
    write(".changelog-ls.json", "{\"exclude\": [\"data\"]}");
    for (String name : List.of("docs", ".cache", "data")) {
      Files.createDirectory(folder.resolve(name), PosixFilePermissions.asFileAttribute(Set.of()));
    }
    Files.setPosixFilePermissions(write("CHANGELOG.md", CLEAN), Set.of());
    Run run = asPlainUser("cls check");
    assertThat(run.err().lines())
        .containsExactly(
            "changelog-ls: docs: permission denied",
            "changelog-ls: CHANGELOG.md: permission denied");
    assertThat(run.out()).contains("NEWS.md:4:1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void killedWhileWritingItLeavesTheOldTextOrTheNew(boolean outright) throws Exception {
    Path file = write("CHANGELOG.md", REPEATED + PADDING);
    Process process =
        new ProcessBuilder(JAVA, "-jar", JAR, "fix").directory(folder.toFile()).start();
    while (process.isAlive() && namesIn(folder).size() == 1) {
      Thread.sleep(1);
    }
    (outright ? process.destroyForcibly() : process).destroy();
    process.waitFor();
    String text = Files.readString(file);
    assertThat(text.equals(REPEATED + PADDING) || text.equals(CLEAN + PADDING)).isTrue();
    if (outright) {
      run("fix");
    }
    assertThat(namesIn(folder)).containsExactly("CHANGELOG.md");
  }

  @Test
  void runningOutOfMemoryIsOneLineAndTheOthersGoOn() throws Exception {
    write("CHANGELOG.md", HEAD + "- a\n".repeat(90_000));
    write("NEWS.md", REPEATED);
    Run run = shell("HEAP='-Xmx24m -XX:+UseSerialGC'; cls check");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).startsWith("changelog-ls: CHANGELOG.md: out of memory").hasLineCount(1);
    assertThat(run.out()).contains("NEWS.md:4:1");
  }

  /** Logs as the engine does when a rule throws, and then runs as usual. */
  static final class AfterAFailedRule {
    private AfterAFailedRule() {}

    public static void main(String[] args) {
      Console console = Console.standard();
      Failures.log("The rule x failed", new IllegalStateException("broken"));
      System.exit(RootCommand.run(console, args));
    }
  }

  @Test
  void aFailedRuleIsOneLineAndNoPass() throws Exception {
    write("CHANGELOG.md", CLEAN);
    String classPath = System.getProperty("java.class.path");
    Run run =
        Program.run(folder, JAVA, "-cp", classPath, AfterAFailedRule.class.getName(), "check");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).startsWith("changelog-ls: The rule x failed: internal").hasLineCount(1);
  }

  @Test
  void aReaderThatLeavesEndsItQuietlyAndAFullDiskDoesNot() throws Exception {
    write("CHANGELOG.md", CLEAN + "- Fixed a leak. (#8)\n".repeat(5_000));
    Run run = shell("cls check | head -1");
    assertThat(run.out()).hasLineCount(1);
    assertThat(run.err()).isEmpty();
    assertThat(shell("ulimit -f 64; cls check >report"))
        .isEqualTo(new Run(2, "", "changelog-ls: the output could not be written\n"));
  }
}
