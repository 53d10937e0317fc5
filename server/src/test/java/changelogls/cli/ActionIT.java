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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The script of the GitHub Action, given what a runner gives it. */
@DisabledOnOs(OS.WINDOWS)
class ActionIT extends CommandFixture {
  private static final Path SCRIPT = Path.of("").toAbsolutePath().resolve("distribution/action.sh");
  private static final String OLD_FAULT = "- Made the start faster. (#TBD)\n";
  private static final String NEW_FAULT = "- Added a dark theme. (#TBD)\n";
  private static final String FILLER = "- Fixed a leak. (#8)\n- Fixed a crash. (#9)\n";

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

  /** A project with an old fault, and a branch "topic" that adds a new one on line 3. */
  private TestRepository project() {
    TestRepository origin = TestRepository.empty(folder.resolve("origin"));
    origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
    origin.write("CHANGELOG.md", HEAD + OLD_FAULT + FILLER);
    origin.write("docs/guide.md", "A guide.\n");
    origin.commit("Start");
    origin.git("checkout", "-b", "topic");
    origin.write("CHANGELOG.md", HEAD + NEW_FAULT + OLD_FAULT + FILLER);
    origin.commit("Add an entry");
    origin.git("checkout", "main");
    return origin;
  }

  private Run pullRequest(TestRepository origin, String base, String... cloneOptions)
      throws Exception {
    return step(
        origin.cloneTo(folder.resolve("checkout"), cloneOptions).root(),
        "INPUT_SINCE=" + base,
        "PULL_REQUEST_BASE=" + base,
        "PULL_REQUEST_HEAD=" + origin.git("rev-parse", "topic"));
  }

  private static void assertOnlyTheNewFault(Run run) {
    assertThat(run.out())
        .as(run.err())
        .startsWith("::warning file=CHANGELOG.md,line=3,")
        .hasLineCount(1);
    assertThat(run.exitCode()).as(run.err()).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--depth=1",
        "--no-tags",
        "--filter=blob:none",
        "--depth=1 --filter=blob:none --sparse"
      })
  void aPullRequestIsNotBlamedForWhatReachedItsBaseMeanwhile(String checkout) throws Exception {
    TestRepository origin = project();
    String lagging = origin.git("rev-parse", "main");
    origin.write("CHANGELOG.md", HEAD + OLD_FAULT + FILLER + "- By someone else. (#TBD)\n");
    origin.commit("Add another entry");
    origin.git("merge", "--no-ff", "-m", "Merge", "topic");
    assertOnlyTheNewFault(pullRequest(origin, lagging, checkout.split(" ")));
  }

  @Test
  void aBranchIsNotBlamedForWhatItsBaseHasMendedMeanwhile() throws Exception {
    TestRepository origin = project();
    origin.write("CHANGELOG.md", HEAD + FILLER);
    String base = origin.commit("Mend the old fault");
    assertOnlyTheNewFault(pullRequest(origin, base, "--depth=1", "--branch=topic"));
  }

  @Test
  void aMergeQueueIsComparedWithItsBase() throws Exception {
    assertThat(Path.of("../action.yml")).content().contains("|| github.event.merge_group.base_sha");
    TestRepository origin = project();
    Path checkout = origin.cloneTo(folder.resolve("checkout"), "--depth=1", "-b", "topic").root();
    assertOnlyTheNewFault(step(checkout, "INPUT_SINCE=" + origin.git("rev-parse", "main")));
  }

  @ParameterizedTest
  @CsvSource({"Tidy, false, 1", "Tidy, true, 0", "Tidy [skip changelog], false, 0"})
  void aPullRequestNeedsAnEntryUnlessItOptsOut(String message, boolean labelled, int code)
      throws Exception {
    TestRepository origin = project();
    String base = origin.commit("Earlier work [skip changelog]");
    origin.git("checkout", "-b", "tidy");
    origin.commit(message);
    String head = origin.commit("Tidy more");
    origin.git("checkout", "main");
    origin.git("merge", "--no-ff", "-m", "Merge", "tidy");
    Run run =
        step(
            origin.cloneTo(folder.resolve("checkout"), "--depth=1").root(),
            "INPUT_SINCE=" + base,
            "PULL_REQUEST_BASE=" + base,
            "PULL_REQUEST_HEAD=" + head,
            "INPUT_REQUIRE_ENTRY=true",
            "HAS_SKIP_LABEL=" + labelled);
    assertThat(run.exitCode()).as(run.err()).isEqualTo(code);
  }

  @Test
  void aWholeHistoryStaysWhole() throws Exception {
    TestRepository origin = project();
    String base = origin.commit("Go on");
    TestRepository checkout =
        origin.cloneTo(folder.resolve("checkout"), "--single-branch", "--branch=topic");
    assertOnlyTheNewFault(step(checkout.root(), "INPUT_SINCE=" + base));
    assertThat(checkout.git("rev-parse", "--is-shallow-repository")).isEqualTo("false");
  }

  @Test
  void aBaseThatCannotBeFetchedIsNotTakenForFindings() throws Exception {
    Path checkout = project().cloneTo(folder.resolve("checkout"), "--depth=1").root();
    Run run = step(checkout, "INPUT_SINCE=" + "1".repeat(40));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("fetch-depth: 0");
  }

  @Test
  void theRunnersDefaultJavaMayBeTooOld() throws Exception {
    write("CHANGELOG.md", CLEAN);
    write("old/release", "JAVA_VERSION=\"11.0.2\"\n");
    for (String program : List.of("java", "javac")) {
      write("old/bin/" + program, "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);
    }
    Run run =
        step(
            folder,
            "JAVA_HOME=" + folder.resolve("old"),
            "JAVA_HOME_11_X64=" + folder.resolve("old"),
            "JAVA_HOME_17_X64=" + System.getProperty("java.home"));
    assertThat(run.exitCode()).as(run.err()).isZero();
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
