package changelogls.workspace;

import changelogls.lint.Failures;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs the server's background jobs, once typing pauses. */
public final class Scheduler {
  private static final long QUIET_MILLIS = 250;

  /** Someone who never pauses still gets new settings and facts after two seconds. */
  private static final int MAX_WAITS_FOR_QUIET = 8;

  /** One may spend seconds searching a large workspace, while the other does all the rest. */
  private static final int THREADS = 2;

  private final ScheduledThreadPoolExecutor executor =
      new ScheduledThreadPoolExecutor(
          THREADS, Scheduler::daemon, new ThreadPoolExecutor.DiscardPolicy());
  private volatile long lastActivity = System.nanoTime();

  public Job job(String name, Runnable work) {
    return new Job(name, work);
  }

  public void stop() {
    executor.shutdownNow();
  }

  void noteActivity() {
    lastActivity = System.nanoTime();
  }

  /** Work that never runs twice at a time. Requests that come during a run fold into one more. */
  public final class Job {
    private final String name;
    private final Runnable work;
    private boolean wanted;
    private boolean scheduled;
    private boolean repeating;
    private int waits;

    private Job(String name, Runnable work) {
      this.name = name;
      this.work = work;
    }

    /** Has it run after a moment, so that a burst of events leads to one run. */
    public synchronized void request() {
      wanted = true;
      if (!scheduled) {
        scheduled = true;
        runAfterPause();
      }
    }

    /** Only the first call has an effect. */
    public synchronized void repeatEvery(long millis) {
      if (!repeating) {
        repeating = true;
        var unused =
            executor.scheduleWithFixedDelay(this::request, millis, millis, TimeUnit.MILLISECONDS);
      }
    }

    private void runAfterPause() {
      var unused = executor.schedule(this::run, QUIET_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void run() {
      try {
        if (begins()) {
          work.run();
        }
      } catch (RuntimeException | VirtualMachineError e) {
        Failures.log("The background job \"" + name + "\" failed", e);
      } finally {
        end();
      }
    }

    private synchronized boolean begins() {
      boolean typing =
          System.nanoTime() - lastActivity < TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS);
      if (typing && waits++ < MAX_WAITS_FOR_QUIET) {
        return false;
      }
      waits = 0;
      wanted = false;
      return true;
    }

    private synchronized void end() {
      scheduled = wanted;
      if (wanted) {
        runAfterPause();
      }
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "background");
    thread.setDaemon(true);
    return thread;
  }
}
