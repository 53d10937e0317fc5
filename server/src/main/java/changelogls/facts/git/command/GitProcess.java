package changelogls.facts.git.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** One run of git, which outlives neither its time limit nor this program. */
final class GitProcess implements AutoCloseable {
  /** Git's longest explanation, that of safe.directory, has four lines and two paths. */
  private static final int MAX_EXPLANATION_BYTES = 2000;

  private static final Set<GitProcess> RUNNING = ConcurrentHashMap.newKeySet();

  /** A thread that reads ahead may still try to start git while the program ends. */
  private static boolean ending;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(GitProcess::closeAll));
  }

  private final Process process;
  private final CompletableFuture<String> errors = new CompletableFuture<>();
  private final CompletableFuture<Boolean> timedOut = new CompletableFuture<>();

  GitProcess(ProcessBuilder builder, Duration timeLimit) throws IOException {
    synchronized (GitProcess.class) {
      if (ending) {
        throw new IOException("changelog-ls is ending");
      }
      process = builder.start();
      RUNNING.add(this);
    }
    Thread listener = new Thread(this::readErrors, "changelog-ls git errors");
    listener.setDaemon(true);
    listener.start();
    var unused =
        timedOut
            .completeOnTimeout(true, timeLimit.toMillis(), TimeUnit.MILLISECONDS)
            .thenRun(this::kill);
  }

  private static synchronized void closeAll() {
    ending = true;
    RUNNING.forEach(GitProcess::close);
  }

  /** Reads to the end, since git would stop at a full pipe. */
  private void readErrors() {
    try (InputStream stream = process.getErrorStream()) {
      errors.complete(new String(stream.readNBytes(MAX_EXPLANATION_BYTES), UTF_8));
      stream.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      errors.complete("");
    }
  }

  /** Does not wait, since a command such as diff-tree answers before it has read everything. */
  void write(String input) {
    if (input.isEmpty()) {
      send(input);
      return;
    }
    Thread writer = new Thread(() -> send(input), "changelog-ls git input");
    writer.setDaemon(true);
    writer.start();
  }

  private void send(String input) {
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
    } catch (IOException e) {
      // Git has stopped before reading. Its exit status and explanation say why.
    }
  }

  InputStream output() {
    return process.getInputStream();
  }

  int exitStatus() {
    return process.onExit().join().exitValue();
  }

  /** Why the run failed, on one line. */
  String explanation() {
    if (timedOut.getNow(false)) {
      return "It was stopped because it took too long.";
    }
    // A wrapper's background child may hold the pipe open.
    String said = errors.completeOnTimeout("", 5, TimeUnit.SECONDS).join().strip();
    return said.isEmpty() ? "It gave no reason." : "Git says: " + said.replaceAll("\\s+", " ");
  }

  /** The program on the PATH may be a script, whose children would live on and hold the pipes. */
  private void kill() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      // Unlike the process's own method, this leaves the output open for the thread that reads it.
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Override
  public void close() {
    timedOut.complete(false);
    kill();
    process.destroyForcibly();
    RUNNING.remove(this);
  }
}
