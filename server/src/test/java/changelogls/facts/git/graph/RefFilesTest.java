package changelogls.facts.git.graph;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.git.TestRepository;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"main", "linked"})
  void everyChangeOfTheRefsChangesTheStampAndReadingDoesNot(String workTree) {
    TestRepository repository = TestRepository.create(folder.resolve("main"));
    repository.git("worktree", "add", "-b", "work/linked", folder.resolve("linked").toString());
    Path root = folder.resolve(workTree);
    RefFiles files = new RefFiles(root);
    String script =
        """
        commit --allow-empty -m first
        tag app/v1.0.0
        tag app/v1.1.0
        pack-refs --all
        tag -d app/v1.0.0
        commit --allow-empty -m second
        checkout --detach HEAD~1
        commit --allow-empty -m third
        remote add origin https://example.com/acme/widget
        update-ref refs/remotes/origin/main HEAD
        update-ref refs/remotes/origin/main HEAD~1
        """;
    for (String command : script.lines().toList()) {
      String before = files.stamp();
      repository.git("-C", root.toString(), "status");
      assertThat(files.stamp()).as("before " + command).isEqualTo(before);
      repository.git(("-C\0" + root + "\0" + command.replace(' ', '\0')).split("\0"));
      assertThat(files.stamp()).as(command).isNotEqualTo(before);
    }
  }
}
