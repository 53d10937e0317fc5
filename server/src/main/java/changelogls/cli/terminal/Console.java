package changelogls.cli.terminal;

import changelogls.config.Environment;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A command's surroundings.
 *
 * @param folder absolute; what relative paths start from
 */
public record Console(
    Path folder,
    Map<String, String> environment,
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    OutputTarget outTo,
    OutputTarget errTo) {

  /** With both outputs leading to pipes. */
  public Console(
      Path folder,
      Map<String, String> environment,
      InputStream in,
      PrintWriter out,
      PrintWriter err) {
    this(folder, environment, in, out, err, OutputTarget.PIPE, OutputTarget.PIPE);
  }

  public static Console standard() {
    InternalFaults.intercept();
    return new Console(
        Path.of("").toAbsolutePath(),
        Environment.ofProcess(),
        System.in,
        writer(FileDescriptor.out),
        writer(FileDescriptor.err),
        OutputTarget.of(1),
        OutputTarget.of(2));
  }

  /** Tells of something that could not be done, on one line. */
  public void complain(String message) {
    tell("changelog-ls: " + message);
  }

  /** Writes one line to stderr, after all that was written to stdout; nothing if empty. */
  public void tell(String message) {
    out.flush();
    if (!message.isEmpty()) {
      err.println(ControlCharacters.line(message));
      err.flush();
    }
  }

  /** Writes one line to stdout, with any characters that would steer a terminal spelled out. */
  public void say(String message) {
    out.println(ControlCharacters.line(message));
  }

  /** Writes the lines of a unified diff to stdout. */
  public void printDiff(List<String> lines, Palette.When color) {
    Palette palette = Palette.forOutput(this, color);
    for (String line : lines) {
      out.print(palette.diffLine(verbatim(line + "\n")));
    }
  }

  /** A file's text for stdout: exact, unless a terminal would obey what is in it. */
  public String verbatim(String text) {
    return outTo == OutputTarget.TERMINAL ? ControlCharacters.lines(text) : text;
  }

  /** Whether it is a terminal that understands escape sequences. */
  boolean canDrawOn(OutputTarget destination) {
    return destination == OutputTarget.TERMINAL && !"dumb".equals(environment.get("TERM"));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
  }
}
