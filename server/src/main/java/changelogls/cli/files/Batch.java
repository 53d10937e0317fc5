package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.InternalFaults;
import changelogls.cli.terminal.ProgressLine;
import changelogls.workspace.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Works on several files at once, and hands over the results in order as they come. Only a few
 * files are ahead at any time, so memory does not grow with their number. One that fails is told of
 * in a line, and the others go on.
 */
public final class Batch<T> {
  /** Runs on any thread, and perhaps twice, so it must change nothing. */
  public interface Work<T> {
    T on(InputFile input) throws IOException;
  }

  /** Runs on the caller's thread. */
  public interface Use<T> {
    void accept(InputFile input, T result) throws IOException;
  }

  private static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());
  private static final int MAX_FILES_AHEAD = 2 * THREADS;

  /** A file of tiny entries, each with a finding, needs up to 300 times its size in memory. */
  private static final long MAX_BYTES_AHEAD =
      Math.min(Runtime.getRuntime().maxMemory() / 300, Limits.MAX_FILE_SIZE);

  private static final int TICK_MILLIS = 200;

  private record QueuedFile<T>(long size, Future<T> result) {}

  private final Console console;
  private final InputFiles inputs;
  private final List<InputFile> files;
  private final ProgressLine progress;
  private final Deque<QueuedFile<T>> ahead = new ArrayDeque<>();
  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS, Batch::daemon);

  /**
   * @param inputs is told of failures
   */
  public Batch(Console console, InputFiles inputs, List<InputFile> files) {
    this.console = console;
    this.inputs = inputs;
    this.files = files;
    this.progress = new ProgressLine(console, files.size());
  }

  /** Stops early once stdout takes no more. */
  public void run(Work<T> work, Use<T> use) throws InterruptedException {
    try {
      for (int i = 0; i < files.size() && !console.out().checkError(); i++) {
        InputFile input = files.get(i);
        try {
          use.accept(input, resultOf(i, work));
        } catch (ExecutionException e) {
          fail(input, e.getCause() == null ? e : e.getCause());
        } catch (IOException | RuntimeException | VirtualMachineError e) {
          fail(input, e);
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private T resultOf(int index, Work<T> work) throws ExecutionException, InterruptedException {
    startFrom(index, work);
    QueuedFile<T> job = ahead.remove();
    try {
      return await(job, index);
    } catch (ExecutionException e) {
      if (!(e.getCause() instanceof OutOfMemoryError) || job.size >= MAX_BYTES_AHEAD) {
        throw e;
      }
      // Another file may have taken the memory, so this one gets a try on its own.
      dropJobsAhead(index);
      return await(start(files.get(index), job.size, work), index);
    } finally {
      progress.clear();
    }
  }

  private void startFrom(int index, Work<T> work) {
    long bytes = 0;
    for (QueuedFile<T> job : ahead) {
      bytes += job.size;
    }
    while (index + ahead.size() < files.size() && ahead.size() < MAX_FILES_AHEAD) {
      InputFile input = files.get(index + ahead.size());
      long size = sizeOf(input);
      bytes += size;
      if (bytes > MAX_BYTES_AHEAD && !ahead.isEmpty()) {
        return;
      }
      ahead.add(start(input, size, work));
    }
  }

  private QueuedFile<T> start(InputFile input, long size, Work<T> work) {
    return new QueuedFile<>(size, pool.submit(() -> work.on(input)));
  }

  private void dropJobsAhead(int index) throws InterruptedException {
    while (!ahead.isEmpty()) {
      try {
        await(ahead.remove(), index);
      } catch (ExecutionException ignored) {
        // It is run again in its turn.
      }
    }
  }

  private T await(QueuedFile<T> job, int done) throws ExecutionException, InterruptedException {
    while (true) {
      progress.show(done);
      try {
        return job.result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException | OutOfMemoryError ignored) {
        // Whichever job has filled the heap will soon fail, and free it.
      }
    }
  }

  private void fail(InputFile input, Throwable failure) {
    inputs.fail(
        input,
        failure instanceof IOException known
            ? known
            : new IOException(InternalFaults.describe(failure), failure));
  }

  /** A stream counts as the largest file, so it runs alone and is never read twice. */
  private static long sizeOf(InputFile input) {
    Path file = input.file();
    return file != null && Files.isRegularFile(file)
        ? file.toFile().length()
        : Limits.MAX_FILE_SIZE;
  }

  static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "changelog-ls worker");
    thread.setDaemon(true);
    // Tasks report their own failures; an idle worker can only be hit by another's lack of memory.
    thread.setUncaughtExceptionHandler((dying, fault) -> {});
    return thread;
  }
}
