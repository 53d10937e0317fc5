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
      for (String command :
          List.of("check", "check --format json", "fix --diff", "show", "rules")) {
        RootCommand.run(console, command.split(" "));
      }
    } finally {
      Files.delete(file);
      Files.delete(folder);
    }
    System.exit(0);
  }
}
