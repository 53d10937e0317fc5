package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real git runs the packaged program as its merge driver. */
class MergeIT {
  private static final String LAUNCHER =
      Path.of(System.getProperty("dist"), "bin/changelog-ls").toString();

  @TempDir Path folder;
  private TestRepository repository;

  @BeforeEach
  void install() throws IOException, InterruptedException {
    repository = MergeCommandTest.diverged(folder, "release notes/CHANGELOG.md");
    assertThat(Program.run(folder, LAUNCHER, "merge", "--install").exitCode()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge --no-edit topic", "rebase main topic", "cherry-pick topic"})
  void pendingWorkStaysPending(String command) {
    repository.git(command.split(" "));
    assertThat(folder.resolve("release notes/CHANGELOG.md")).hasContent(MergeCommandTest.MERGED);
  }

  @Test
  void gitMergesByItselfOnceTheProgramIsGone() throws IOException, InterruptedException {
    String key = "merge.changelog-ls.driver";
    repository.git("config", key, repository.git("config", key).replace("/bin/", "/gone/"));
    Run run =
        Program.run(
            folder, "git", "-c", "user.name=M", "-c", "user.email=m@example.org", "merge", "topic");
    assertThat(run.exitCode()).isOne();
    assertThat(folder.resolve("release notes/CHANGELOG.md"))
        .content()
        .contains("<<<<<<<", "Added a timer", "Mended a leak");
  }
}
