package changelogls.cli.startup;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.Program;
import changelogls.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell scripts that start the program. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LaunchersIT extends CommandFixture {
  private static final String HOOK = "server/distribution/pre-commit.sh";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_JAVA_OPTIONS=-XX:+UseG1GC -Xlog:gc",
        "_JAVA_OPTIONS=-XX:+UseParallelGC -XX:+PrintGCDetails -verbose:class",
        "_JAVA_OPTIONS=-XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC",
        "_JAVA_OPTIONS=-XX:+AggressiveHeap",
        "JDK_JAVA_OPTIONS=-XX:+UseZGC -XX:+PrintGC"
      })
  void optionsMeantForOtherJavaProgramsChangeNoResult(String variable) throws Exception {
    write("CHANGELOG.md", CLEAN);
    String launcher = System.getProperty("dist") + "/bin/changelog-ls";
    Run run = Program.run(folder, "env", variable, "sh", launcher, "check", "--format=json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).isEqualToIgnoringWhitespace("[]");
  }

  /** A checkout where links cannot be made, and whose Maven builds a program that echoes. */
  private void checkOut() throws IOException {
    for (String file : List.of("changelog-ls", HOOK, "pom.xml", "server/pom.xml")) {
      write("a checkout/" + file, Files.readString(Path.of("..", file)));
    }
    write("a checkout/server/src/main/Source.java", "");
    write("tools/ln", "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);
    String maven =
        """
        #!/bin/sh
        echo built >>../builds
        sleep 1
        mkdir -p server/target/dist/bin server/target/dist/lib
        echo 'echo "$@"' >server/target/dist/bin/changelog-ls
        touch server/target/dist/lib/changelog-ls.jar
        """;
    write("tools/mvn", maven).toFile().setExecutable(true);
  }

  private Run shell(String script) throws IOException, InterruptedException {
    return Program.run(folder, "sh", "-c", "PATH=$PWD/tools:$PATH; " + script);
  }

  @Test
  void twoStartsAtOnceBuildOnceWithoutLinks() throws Exception {
    checkOut();
    Run run = shell("sh 'a checkout/changelog-ls' one & sh 'a checkout/changelog-ls' two; wait");
    assertThat(run.out().lines()).containsExactlyInAnyOrder("one", "two");
    assertThat(folder.resolve("builds")).hasContent("built");
    assertThat(folder.resolve("a checkout/server/target.lock")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sh -c 'echo $$' >", ": >"})
  void theLockOfABuildThatDiedIsTakenOver(String leaveLock) throws Exception {
    checkOut();
    Run run = shell("cd 'a checkout'; " + leaveLock + "server/target.lock; sh changelog-ls ran");
    assertThat(run.out()).isEqualTo("ran\n");
  }

  @Test
  void theHooksStartAsPreCommitStartsThemOnWindows() throws Exception {
    checkOut();
    assertThat(Files.readAllLines(Path.of("../.pre-commit-hooks.yaml")))
        .filteredOn(line -> line.contains("entry:"))
        .hasSize(2)
        .allMatch(line -> line.contains(HOOK));
    assertThat(Path.of("..", HOOK)).isExecutable().content().startsWith("#!/usr/bin/env sh\n");
    String script = Files.readString(Path.of("..", HOOK));
    String windowsPath = folder.resolve("a checkout").resolve(HOOK).toString().replace('/', '\\');
    String path = "PATH=" + folder.resolve("tools") + ":" + System.getenv("PATH");
    Run run = Program.run(folder, "env", path, "sh", "-c", script, windowsPath, "check", "a.md");
    assertThat(run.out()).as(run.err()).isEqualTo("check a.md\n");
  }
}
