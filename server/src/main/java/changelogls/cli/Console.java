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
    PrintWriter err) {
  static Console standard() {
    return new Console(
        Path.of("").toAbsolutePath(),
        System.getenv(),
        System.in,
        writer(FileDescriptor.out),
        writer(FileDescriptor.err));
  }

  /** Tells of something that could not be done, on one line. */
  void complain(String message) {
    out.flush();
    err.println("changelog-ls: " + message);
    err.flush();
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
  }
}
