package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import changelogls.facts.git.TestRepository;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Counts the git processes of the packaged server, by a script that stands before the real git. */
@DisabledOnOs(OS.WINDOWS)
class IdleIT {
  private static final String TEXT =
      """
      ## Unreleased

      - Added a cache. ([#$09](https://github.com/acme/widget/pull/9))
      """;

  /** Long enough for the server to look at the disk several times. */
  private static final long IDLE_MILLIS = 5000;

  @TempDir Path root;
  @TempDir Path scratch;

  @Test
  void gitRunsOnlyWhenTheRepositoryChangesAndThenOnceForAllChangelogs() throws Exception {
    TestRepository repository = TestRepository.create(root);
    repository.git("remote", "add", "origin", "https://github.com/acme/widget");
    String merge = repository.commit("Add a cache (#9)");
    Path calls = scratch.resolve("calls");
    String script =
        """
        #!/bin/sh
        echo "$*" >> '%s'
        PATH=${PATH#*:} exec git "$@"
        """;
    Path git = Files.writeString(scratch.resolve("git"), script.formatted(calls));
    assertThat(git.toFile().setExecutable(true)).isTrue();
    ProcessBuilder server = Packaged.command("", "serve");
    server.environment().put("PATH", scratch + File.pathSeparator + System.getenv("PATH"));

    try (Editor editor = new Editor(Wire.to(server.start()), root, Editor.CAPABILITIES, "{}")) {
      List<Editor.Buffer> buffers = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        buffers.add(editor.open("CHANGELOG-" + i + ".md", TEXT));
      }
      for (Editor.Buffer buffer : buffers) {
        Editor.eventually(() -> buffer.ask("hover").toString().contains("Add a cache"));
      }
      Files.writeString(calls, "");
      editor.wire.notify("textDocument/didSave", Json.object("textDocument", buffers.get(0).id()));
      Thread.sleep(IDLE_MILLIS);
      assertThat(calls).isEmptyFile();

      repository.revert(merge);
      for (Editor.Buffer buffer : buffers) {
        Editor.eventually(() -> buffer.findings().contains("3 pr-reverted"));
      }
      assertThat(Files.readAllLines(calls))
          .filteredOn(call -> call.contains("show-ref"))
          .hasSizeLessThan(buffers.size());
    }
  }
}
