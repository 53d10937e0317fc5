package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The script of the GitHub Action, given what a runner gives it. */
@DisabledOnOs(OS.WINDOWS)
class ActionIT extends CommandFixture {
  private static final Path SCRIPT = Path.of("").toAbsolutePath().resolve("distribution/action.sh");

  private Run step(Path workspace, String... inputs) throws Exception {
    // The checkout's launcher might rebuild the jar under the other tests, so the packaged one
    // runs.
    write("action/changelog-ls", "exec sh \"$DIST/bin/changelog-ls\" \"$@\"\n");
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "DIST=" + System.getProperty("dist"),
                "GITHUB_ACTION_PATH=" + folder.resolve("action"),
                "INPUT_PATHS=.",
                "INPUT_SINCE=",
                "INPUT_FAIL_ON=warning",
                "INPUT_FORMAT=github",
                "INPUT_OUTPUT="));
    command.addAll(List.of(inputs));
    command.addAll(List.of("bash", SCRIPT.toString()));
    return Program.run(workspace, command.toArray(String[]::new));
  }

  @Test
  void fetchesTheBaseOfAPullRequestAndAnnotatesWhatIsNew() throws Exception {
    TestRepository origin = TestRepository.empty(folder.resolve("origin"));
    origin.write("CHANGELOG.md", REPEATED);
    String base = origin.commit("Start");
    origin.write("CHANGELOG.md", REPEATED + "- Faster start. (#TBD)\n");
    origin.commit("Add");
    origin.git("clone", "--depth=1", origin.root().toUri().toString(), "../checkout");
    Run run = step(folder.resolve("checkout"), "INPUT_SINCE=" + base);
    assertThat(run.out()).startsWith("::warning file=CHANGELOG.md,line=5,").hasLineCount(1);
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void inputsStayText() throws Exception {
    write("$(touch made) *.md", REPEATED);
    write("--help", REPEATED);
    Run run =
        step(
            folder,
            "INPUT_PATHS=$(touch made) *.md\n\n--help\n",
            "INPUT_FAIL_ON=never",
            "INPUT_OUTPUT=my report");
    assertThat(run.exitCode()).isZero();
    assertThat(Files.readString(folder.resolve("my report"))).hasLineCount(2);
    assertThat(folder.resolve("made")).doesNotExist();
  }
}
