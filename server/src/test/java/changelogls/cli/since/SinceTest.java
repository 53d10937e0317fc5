package changelogls.cli.since;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.CommandFixture;
import changelogls.cli.Run;
import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SinceTest extends CommandFixture {
  private static final String LEAK = "- Fixed a leak. (#8)\n";
  private static final String OPEN = "- Made the start of the server faster. (#TBD)\n";

  private TestRepository commit(String text) {
    TestRepository repository = TestRepository.empty(folder);
    repository.write("CHANGELOG.md", text);
    repository.commit("Start");
    return repository;
  }

  private List<String> since(String ref) {
    Run run = run("check", "--format=json", "--since", ref);
    assertThat(run.err()).isEmpty();
    return findings(run);
  }

  private List<String> change(String before, String after) {
    commit(before).write("CHANGELOG.md", after);
    return since("HEAD");
  }

  @Test
  void oldFaultsPass() {
    commit(REPEATED);
    assertThat(run("check", "--since=HEAD"))
        .isEqualTo(new Run(0, "Checked 1 file for what is new since HEAD: nothing found.\n", ""));
  }

  @Test
  void aNewFaultIsReportedAmongOldOnes() {
    assertThat(change(HEAD + OPEN, HEAD + "- Another thing. (#TBD)\n" + OPEN))
        .containsExactly("CHANGELOG.md:3 reference-placeholder");
  }

  @Test
  void mendingOneFaultDoesNotPayForAnother() {
    assertThat(change(HEAD + OPEN, HEAD + OPEN.replace("TBD", "5") + "- Another thing. (#TBD)\n"))
        .containsExactly("CHANGELOG.md:4 reference-placeholder");
  }

  @Test
  void movedRewrappedAndReleasedLinesAreNotNew() {
    String moved =
        (HEAD
            + LEAK
            + LEAK
            + OPEN.replace(
                "the server",
                """
        the
          server"""));
    assertThat(change("## Unreleased\n\n" + OPEN + LEAK + LEAK, moved.replace("\n", "\r\n")))
        .isEmpty();
  }

  @Test
  void otherBulletsAreNotNew() {
    assertThat(change(REPEATED + OPEN, (REPEATED + OPEN).replace("- ", "* "))).isEmpty();
  }

  @Test
  void rewordingAnEntryDoesNotMakeItsFaultNew() {
    assertThat(change(HEAD + OPEN, HEAD + OPEN.replace("faster", "quicker"))).isEmpty();
  }

  @Test
  void swappingTwoSimilarEntriesIsNotNew() {
    String first = "- Fixed a leak of memory in the parser of dates. (#8)\n";
    String second = first.replace("#8", "#9");
    commit(HEAD + first + second).write("CHANGELOG.md", HEAD + second + first);
    assertThat(findings(run("check", "--format=json"))).isNotEmpty();
    assertThat(since("HEAD")).isEmpty();
  }

  @Test
  void aNewCopyAboveTheOldOneIsNew() {
    assertThat(change(HEAD + OPEN + LEAK, HEAD + LEAK + OPEN + LEAK))
        .containsExactly("CHANGELOG.md:5 duplicate-entry");
  }

  @Test
  void aThirdCopyIsNewAndIsTheOneReported() {
    assertThat(change(HEAD + LEAK + OPEN + LEAK, HEAD + LEAK + LEAK + OPEN + LEAK))
        .containsExactly("CHANGELOG.md:4 duplicate-entry");
  }

  @Test
  void allInANewFileIsNewEvenIfCopied() throws IOException {
    commit(REPEATED);
    write("NEWS.md", REPEATED);
    assertThat(since("HEAD")).containsExactly("NEWS.md:4 duplicate-entry");
  }

  @Test
  void aRenamedFileKeepsItsPast() throws IOException {
    commit(REPEATED);
    Files.delete(folder.resolve("CHANGELOG.md"));
    write("docs/NEWS.md", REPEATED + OPEN);
    assertThat(since("HEAD")).containsExactly("docs/NEWS.md:5 reference-placeholder");
  }

  @Test
  void releasesMovedToAnArchiveAreNotNew() throws IOException {
    String newer =
        """
        ## 2.0.0

        - A rewrite. (#20)

        """;
    commit(newer + REPEATED).write("CHANGELOG.md", newer);
    write("CHANGELOG-1.x.md", REPEATED);
    assertThat(since("HEAD")).isEmpty();
  }

  @Test
  void whatTheRefHasMendedSinceTheForkIsNotHeldAgainstTheBranch() {
    TestRepository repository = commit(REPEATED);
    repository.git("branch", "topic");
    repository.write("CHANGELOG.md", CLEAN);
    repository.commit("Mend");
    repository.git("checkout", "topic");
    assertThat(since("main")).isEmpty();
  }

  @Test
  void whatAMergeInProgressBringsFromTheRefIsNotNew() {
    TestRepository repository = commit(CLEAN);
    repository.git("branch", "topic");
    repository.write("CHANGELOG.md", REPEATED);
    repository.commit("Repeat");
    repository.git("checkout", "topic");
    repository.git("merge", "--no-ff", "--no-commit", "main");
    assertThat(since("main")).isEmpty();
  }

  @Test
  void aShallowCloneIsComparedWithTheRefItself(@TempDir Path clone) {
    TestRepository repository = commit(REPEATED);
    repository.git("checkout", "-b", "topic");
    repository.write("CHANGELOG.md", REPEATED + OPEN);
    repository.commit("Add");
    repository.git(
        "clone", "--depth=1", "--no-single-branch", folder.toUri().toString(), clone.toString());
    assertThat(findings(Run.in(clone, "check", "--format=json", "--since=origin/main")))
        .containsExactly("CHANGELOG.md:5 reference-placeholder");
  }

  @Test
  void aBadRefIsToldOfOnceEvenIfAllIsClean() throws IOException {
    commit(CLEAN);
    write("NEWS.md", CLEAN);
    Run run = run("check", "--since=--all");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("'--all' names no commit").hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void needsARepository() throws IOException {
    write("CHANGELOG.md", CLEAN);
    Run run = Run.with(folder, Map.of(), CLEAN, "check", "--since=HEAD", "-", "CHANGELOG.md");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.contains("git repository"));
  }

  @Test
  @Timeout(30)
  void copesWithManyEqualFindings() {
    assertThat(change(HEAD + LEAK.repeat(20_000), HEAD + LEAK.repeat(20_001))).hasSize(1);
  }
}
