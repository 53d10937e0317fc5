package changelogls.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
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
    Destination outTo,
    Destination errTo) {

  /** With both outputs leading to pipes. */
  public Console(
      Path folder,
      Map<String, String> environment,
      InputStream in,
      PrintWriter out,
      PrintWriter err) {
    this(folder, environment, in, out, err, Destination.PIPE, Destination.PIPE);
  }

  static Console standard() {
    InternalFaults.intercept();
    return new Console(
        Path.of("").toAbsolutePath(),
        System.getenv(),
        System.in,
        writer(FileDescriptor.out),
        writer(FileDescriptor.err),
        Destination.of(1),
        Destination.of(2));
  }

  /** Tells of something that could not be done, on one line. */
  void complain(String message) {
    tell("changelog-ls: " + message);
  }

  /** Writes one line to stderr, after all that was written to stdout; nothing if empty. */
  void tell(String message) {
    out.flush();
    if (!message.isEmpty()) {
      err.println(Visible.line(message));
      err.flush();
    }
  }

  /** A file's text for stdout: exact, unless a terminal would obey what is in it. */
  String verbatim(String text) {
    return outTo == Destination.TERMINAL ? Visible.lines(text) : text;
  }

  /** Whether it is a terminal that understands escape sequences. */
  boolean canDrawOn(Destination destination) {
    return destination == Destination.TERMINAL && !"dumb".equals(environment.get("TERM"));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
  }
}
