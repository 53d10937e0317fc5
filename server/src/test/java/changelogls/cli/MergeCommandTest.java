package changelogls.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import changelogls.lsp.Editor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MergeCommandTest extends CommandFixture {
  private static final String BASE =
      """
      ## Unreleased

      - Added a pool. (#1)
      """;
  private static final String RELEASED =
      """
      ## 1.0.0

      - Added a pool. (#1)
      - Added a timer. (#2)
      """;
  private static final String TOPIC = BASE + "- Mended a leak. (#3)\n";
  static final String MERGED =
      """
      ## Unreleased

      - Mended a leak. (#3)

      """
          + RELEASED;

  /** Main has made a release, and the branch "topic" has added a pending entry. */
  static TestRepository diverged(Path folder, String name) {
    TestRepository repository = TestRepository.empty(folder);
    repository.write(name, BASE);
    repository.commit("Add a pool");
    repository.git("checkout", "-b", "topic");
    repository.write(name, TOPIC);
    repository.commit("Mend a leak");
    repository.git("checkout", "main");
    repository.write(name, RELEASED);
    repository.commit("Release");
    return repository;
  }

  private static TestRepository stopped(Path folder) throws IOException, InterruptedException {
    TestRepository repository = diverged(folder, "CHANGELOG.md");
    Run merge =
        Program.run(
            folder, "git", "-c", "user.name=M", "-c", "user.email=m@example.org", "merge", "topic");
    assertThat(merge.out()).contains("CONFLICT");
    return repository;
  }

  private Run drive(String base, String ours, String theirs) throws IOException {
    Files.writeString(folder.resolve("base"), base, ISO_8859_1);
    Files.writeString(folder.resolve("ours"), ours, ISO_8859_1);
    Files.writeString(folder.resolve("theirs"), theirs, ISO_8859_1);
    return run("merge", "base", "ours", "theirs", "CHANGELOG.md");
  }

  @Test
  void theResultReplacesOurs() throws IOException {
    assertThat(drive(BASE, RELEASED, TOPIC)).isEqualTo(new Run(0, "", ""));
    assertThat(folder.resolve("ours")).hasContent(MERGED);
  }

  @Test
  void markersMeanExitCodeOne() throws IOException {
    assertThat(
            drive(BASE, BASE.replace("a pool", "one pool"), BASE.replace("a pool", "the pool"))
                .exitCode())
        .isOne();
    assertThat(folder.resolve("ours")).content().contains("<<<<<<<", "one pool", "the pool");
  }

  @Test
  void otherTextGetsGitsOwnResult() throws IOException {
    assertThat(drive("a\nb\nc\nd\n", "A\nb\nc\nd\n", "a\nb\nc\nD\n").exitCode()).isZero();
    assertThat(folder.resolve("ours")).hasContent("A\nb\nc\nD\n");
  }

  @Test
  void aFileThatCannotBeReadGetsGitsOwnResult() throws IOException {
    Run run = drive(BASE, RELEASED, TOPIC.replace("leak", "léak"));
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("CHANGELOG.md is left to git's own merge");
    assertThat(folder.resolve("ours")).content(ISO_8859_1).contains("<<<<<<<", "timer", "léak");
  }

  @Test
  void twoFilesAreRefused() {
    assertThat(run("merge", "base", "ours").exitCode()).isEqualTo(2);
  }

  @Test
  void aStoppedMergeIsResolvedAndStaged() throws IOException, InterruptedException {
    TestRepository repository = stopped(folder);
    Path file = repository.changelog();
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    assertThat(run("merge")).isEqualTo(new Run(0, "CHANGELOG.md: resolved\n", ""));
    assertThat(Files.readString(file)).isEqualTo(MERGED.replace("\n", "\r\n"));
    assertThat(repository.git("ls-files", "--unmerged")).isEmpty();
    assertThat(run("merge").err()).contains("No changelog has a merge conflict");
  }

  @Test
  void workOnTheConflictIsNotUndone() throws IOException, InterruptedException {
    Path file = stopped(folder).changelog();
    String conflicted = Files.readString(file);
    for (String edited :
        new String[] {
          conflicted + "\nThanks to all.\n", conflicted.replace("- Added a timer. (#2)\n", "")
        }) {
      Files.writeString(file, edited);
      Run run = run("merge");
      assertThat(run.exitCode()).isOne();
      assertThat(run.out()).contains("it was edited after git stopped");
      assertThat(file).hasContent(edited);
    }
  }

  @Test
  void theEditorOffersTheSameOnAConflict() throws IOException, InterruptedException {
    String conflicted = Files.readString(stopped(folder).changelog());
    String title = "Merge the whole file by entry";
    try (Editor editor = Editor.in(folder)) {
      Editor.Buffer buffer =
          editor.open("CHANGELOG.md", conflicted.replace("<<<<<<<", "$0<<<<<<<"));
      assertThat(buffer.actions("quickfix")).containsEntry(title, MERGED);
      buffer.replace("a leak", "two leaks");
      assertThat(buffer.actions("quickfix"))
          .containsKey("Keep both sides")
          .doesNotContainKey(title);
    }
  }

  @Test
  void installingTwiceChangesNothing() throws IOException {
    TestRepository repository = diverged(folder, "CHANGELOG.md");
    Path attributes = write(".gitattributes", "CHANGELOG.md merge=union");
    assertThat(run("merge", "--install").exitCode()).isZero();
    String configuration = Files.readString(folder.resolve(".git/config"));
    assertThat(run("merge", "--install").out()).isEqualTo("The driver is already set up.\n");
    assertThat(attributes)
        .hasContent("CHANGELOG.md merge=union\n/CHANGELOG.md merge=changelog-ls\n");
    assertThat(folder.resolve(".git/config")).hasContent(configuration);
    assertThat(repository.git("config", "merge.changelog-ls.driver")).contains("merge %O %A %B %P");
  }
}
