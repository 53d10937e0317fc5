package changelogls.lsp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Times the packaged program for the benchmark. All times are in milliseconds. */
final class Stopwatch {
  static final String LAUNCHER = System.getProperty("launcher");
  static final List<String> SERVER = List.of(LAUNCHER, "serve");

  private Stopwatch() {}

  /** Fails if the command could not run, since the time would then mean nothing. */
  static double command(Path folder, String... arguments) {
    List<String> command = new ArrayList<>(List.of(LAUNCHER));
    command.addAll(List.of(arguments));
    long began = System.nanoTime();
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (process.onExit().join().exitValue() > 1) {
        throw new IOException(command + " could not run in " + folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return TimedSession.millisSince(began);
  }

  static double median(int runs, DoubleSupplier once) {
    return percentile(IntStream.range(0, runs).mapToDouble(i -> once.getAsDouble()).toArray(), 50);
  }

  static double percentile(double[] values, int percent) {
    return Arrays.stream(values).sorted().toArray()[(values.length - 1) * percent / 100];
  }
}
