package changelogls.workspace;

import changelogls.lint.Failures;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a job on a background thread: again after the pause that it asks for, or when nudged. */
public final class Repeater {
  /** Returns the milliseconds to pause before the next run. */
  public interface Job {
    long run() throws InterruptedException;
  }

  private static final long PAUSE_AFTER_FAILURE_MILLIS = 10_000;

  private final String name;
  private final Job job;
  private final Semaphore nudges = new Semaphore(0);
  private @Nullable Thread thread;

  public Repeater(String name, Job job) {
    this.name = name;
    this.job = job;
  }

  /** Runs the job soon. The first nudge starts the thread. */
  public synchronized void nudge() {
    nudges.release();
    if (thread == null) {
      thread = new Thread(this::repeat, name);
      thread.setDaemon(true);
      thread.start();
    }
  }

  public synchronized void stop() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  private void repeat() {
    try {
      while (true) {
        nudges.drainPermits();
        boolean unused = nudges.tryAcquire(runOnce(), TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private long runOnce() throws InterruptedException {
    try {
      return job.run();
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("The background job " + name + " failed", e);
      return PAUSE_AFTER_FAILURE_MILLIS;
    }
  }
}
