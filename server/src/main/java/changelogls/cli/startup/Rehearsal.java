package changelogls.cli.startup;

import changelogls.cli.RootCommand;
import changelogls.cli.terminal.Console;
import changelogls.lsp.SampleSession;
import changelogls.lsp.Server;
import changelogls.workspace.WarmUp;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Uses the common features once, so that the {@link ClassArchive} learns which classes they need.
 */
final class Rehearsal {
  /** Those that change the file come last. */
  private static final List<String> COMMANDS =
      List.of(
          "check",
          "check --format json",
          "fix --diff",
          "show",
          "show --format json",
          "rules",
          "missing",
          "add Search --section Added --pr 12 --author ada",
          "release minor");

  private static final List<String> SIDES = List.of("base", "ours", "theirs");

  private Rehearsal() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    WarmUp.start();
    Path folder = Files.createTempDirectory("changelog-ls");
    Path file = Files.writeString(folder.resolve("CHANGELOG.md"), SampleSession.changelog());
    try {
      PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
      Console console =
          new Console(folder, Map.of(), InputStream.nullInputStream(), nowhere, nowhere);
      Server.serve(
          SampleSession.whole(file.toUri().toString()),
          OutputStream.nullOutputStream(),
          code -> {});
      for (String command : COMMANDS) {
        RootCommand.run(console, command.split(" "));
      }
      // Both sides add a line at the same place, so that git's own merge would not do.
      for (String side : SIDES) {
        String entry = side.equals("base") ? "" : "- Changed by " + side + ".\n";
        Files.writeString(folder.resolve(side), "## Unreleased\n\n- Search.\n" + entry);
      }
      RootCommand.run(console, "merge", "base", "ours", "theirs", "CHANGELOG.md");
    } finally {
      for (String side : SIDES) {
        Files.deleteIfExists(folder.resolve(side));
      }
      Files.delete(file);
      Files.delete(folder);
    }
    System.exit(0);
  }
}
