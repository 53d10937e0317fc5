package changelogls.facts.git.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import changelogls.facts.Facts;
import changelogls.facts.git.GitFixture;
import changelogls.facts.git.worktree.FolderLog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class GitTest extends GitFixture {
  private Git git() {
    return Git.containing(repo.changelog()).orElseThrow();
  }

  @Test
  void readsAFileAtARef() throws Exception {
    repo.write("my docs/[x] NEWS.md", "old");
    repo.commit("Add");
    repo.tag("v1");
    repo.write("my docs/[x] NEWS.md", "new");
    repo.commit("Change");
    Path file = repo.root().resolve("my docs/[x] NEWS.md");

    assertThat(git().textAt("v1", file)).hasValue("old");
    assertThat(git().textAt("main", file)).hasValue("new");
    assertThat(git().textAt("HEAD~2", file)).isEmpty();
    assertThat(git().textAt("HEAD", file.getParent())).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSymbolicLinkHasNoText() throws Exception {
    Path file = repo.root().resolve("NEWS.md");
    Files.createSymbolicLink(file, Path.of("CHANGELOG.md"));
    repo.commit("Link");
    Files.delete(file);
    repo.write("NEWS.md", "# News\n");
    repo.commit("Write");

    assertThat(git().textAt("HEAD^", file)).isEmpty();
    assertThat(git().textAt("HEAD", file)).hasValue("# News\n");
  }

  @Test
  void rejectsWhatIsNoCommit() {
    for (String ref :
        List.of(
            "nope",
            "",
            "--all",
            "-h",
            "^HEAD",
            "HEAD..HEAD",
            "HEAD^{tree}",
            "a\0b",
            "HEAD~9",
            "@{upstream}",
            "HEAD@{99}")) {
      assertThatThrownBy(() -> git().textAt(ref, repo.changelog()), ref)
          .isInstanceOf(Git.BadRefException.class);
    }
  }

  @Test
  void withoutTheProgramThereIsNoGit() {
    assertThat(Git.containing(repo.changelog(), folder.toString())).isEmpty();
  }

  /** Git as it is found when the program on the PATH is this shell script. */
  private Git wrappedBy(String script) throws IOException {
    Path program = Files.writeString(folder.resolve("git"), "#!/bin/sh\n" + script);
    assertThat(program.toFile().setExecutable(true)).isTrue();
    return Git.containing(repo.changelog(), folder.toString()).orElseThrow();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aRefusalIsToldInGitsOwnWords() throws Exception {
    Git git =
        wrappedBy(
            """
            export GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null
            unset GIT_CONFIG_COUNT
            exec git "$@"
            """);
    assertThatThrownBy(() -> git.textAt("HEAD", repo.changelog()))
        .hasMessageContainingAll("git rev-parse failed", "--add safe.directory")
        .hasMessageNotContaining("\n");
  }

  @Test
  @Timeout(60)
  @DisabledOnOs(OS.WINDOWS)
  void theChildOfAWrapperScriptEndsWithTheTimeLimit() throws Exception {
    Git git =
        wrappedBy(
            """
            sleep 120
            echo never
            """);
    // The output ends only when the child, which holds it open, is gone too.
    assertThatThrownBy(
            () ->
                git.run(List.of("rev-list"), "", InputStream::readAllBytes, Duration.ofSeconds(1)))
        .hasMessageContaining("took too long");
  }

  @Test
  void ignoresReplacedCommitsAndGrafts() throws Exception {
    repo.commit("First (#1)");
    String real = repo.commit("Real (#2)");
    repo.git("replace", real, repo.git("commit-tree", "-m", "Fake (#3)", "HEAD^{tree}"));
    repo.write(".git/info/grafts", real + "\n");
    assertThat(numbers(history().recentlyMerged())).containsExactly(2, 1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void runsNothingThatTheRepositoryConfigures() throws Exception {
    repo.write(".gitattributes", "* diff=x filter=x\n");
    repo.commit("One (#1)");
    repo.tag("v1.0");
    repo.commit("Two (#2)");
    commitWithASignature();
    Path trace = folder.resolve("trace");
    Path program =
        Files.writeString(folder.resolve("program"), "#!/bin/sh\ntouch '" + trace + "'\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    repo.git("config", "log.showSignature", "true");
    for (String key :
        List.of(
            "core.fsmonitor",
            "core.pager",
            "pager.rev-list",
            "gpg.program",
            "diff.external",
            "diff.x.textconv",
            "filter.x.smudge",
            "filter.x.clean")) {
      repo.git("config", key, program.toString());
    }

    Facts facts = load(request(repo.changelog(), WIDGET, "1.0"));
    assertThat(facts.past().textAtTag("v1.0")).hasValue("# Changelog\n");
    assertThat(new FolderLog(git(), repo.root()).versionsSince(repo.changelog(), repo.changelog()))
        .isNotEmpty();
    assertThat(trace).doesNotExist();
    repo.git("status");
    assertThat(trace).as("an ordinary command does run it").exists();
  }

  /** Git starts the signature program only for a commit that has one, valid or not. */
  private void commitWithASignature() throws IOException {
    repo.write("signed.txt", "signed");
    repo.commit("Three (#3)");
    String signature = "gpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----";
    String commit = repo.git("cat-file", "commit", "HEAD");
    Path signed =
        Files.writeString(
            folder.resolve("commit"), commit.replaceFirst("\n\n", "\n" + signature + "\n\n"));
    String id = repo.git("hash-object", "-t", "commit", "-w", signed.toString()).strip();
    repo.git("update-ref", "HEAD", id);
  }
}
