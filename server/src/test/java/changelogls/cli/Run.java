package changelogls.cli;

import changelogls.cli.terminal.Console;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** One run of the command line, in this process. */
public record Run(int exitCode, String out, String err) {
  public static Run in(Path folder, String... args) {
    return with(folder, Map.of(), "", args);
  }

  public static Run with(
      Path folder, Map<String, String> environment, String input, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    int code =
        RootCommand.run(
            new Console(folder, environment, in, new PrintWriter(out), new PrintWriter(err)), args);
    return new Run(code, out.toString(), err.toString());
  }
}
