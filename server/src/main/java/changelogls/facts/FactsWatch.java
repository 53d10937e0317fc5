package changelogls.facts;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one changelog's facts up to date. Only {@link #await} ever waits for a source. */
public final class FactsWatch implements AutoCloseable {
  private static final long RECHECK_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final List<Lane> lanes = new ArrayList<>();
  private final FactsListener listener;
  private final Executor callbacks;
  private final Set<String> reportedFailures;

  private volatile Facts facts = Facts.NONE;
  private @Nullable FactRequest request;
  private long checkedAt;
  private boolean closed;

  FactsWatch(
      List<FactSource> sources,
      FactsListener listener,
      Executor callbacks,
      Set<String> reportedFailures) {
    this.listener = listener;
    this.callbacks = callbacks;
    this.reportedFailures = reportedFailures;
    for (FactSource source : sources) {
      lanes.add(new Lane(source));
    }
  }

  /** The latest facts: the same object until something changes. */
  public Facts facts() {
    return facts;
  }

  /** May be called on every edit: an unchanged request is acted on only every two seconds. */
  public synchronized void update(FactRequest next) {
    if (!next.equals(request) || System.nanoTime() - checkedAt > RECHECK_NANOS) {
      request = next;
      refresh();
    }
  }

  /** Looks for new commits and changed files now, as after a save or a file event. */
  public synchronized void refresh() {
    if (request == null || closed) {
      return;
    }
    checkedAt = System.nanoTime();
    for (Lane lane : lanes) {
      lane.enabled = lane.source.appliesTo(request);
      if (lane.enabled) {
        lane.schedule();
      } else {
        lane.failure = null;
        lane.contribute(Facts.NONE);
      }
    }
  }

  /** Waits until no source is loading, or the time is up. */
  public synchronized FactsLoader.Result await(Duration timeout) throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (lanes.stream().anyMatch(Lane::busy) && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    List<String> failures = new ArrayList<>();
    for (Lane lane : lanes) {
      if (lane.busy()) {
        failures.add("Reading " + lane.source.name() + " took too long.");
      } else if (lane.failure != null) {
        failures.add(lane.failure);
      }
    }
    return new FactsLoader.Result(facts, List.copyOf(failures));
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (Lane lane : lanes) {
      lane.enabled = false;
      if (lane.thread != null) {
        lane.thread.interrupt();
      }
    }
  }

  /** One source's work. Requests that come during a load fold into one more load. */
  private final class Lane implements Runnable, FactSource.Progress {
    private final FactSource source;
    private Facts part = Facts.NONE;
    private @Nullable Thread thread;
    private @Nullable String failure;
    private boolean enabled;
    private boolean due;
    private boolean showingProgress;

    Lane(FactSource source) {
      this.source = source;
    }

    boolean busy() {
      return enabled && thread != null;
    }

    void schedule() {
      due = true;
      if (thread == null) {
        thread = FactsLoader.daemon(this);
        thread.start();
      }
    }

    @Override
    public void run() {
      for (FactRequest next = take(); next != null; next = take()) {
        finish(load(next));
      }
    }

    private @Nullable FactRequest take() {
      synchronized (FactsWatch.this) {
        if (due && enabled) {
          due = false;
          return request;
        }
        thread = null;
        FactsWatch.this.notifyAll();
        return null;
      }
    }

    /** Returns the failure's message, if there is one. */
    private @Nullable String load(FactRequest next) {
      try {
        publish(source.load(next, facts, this));
        return null;
      } catch (IOException e) {
        return e.getMessage();
      } catch (InterruptedException | RuntimeException | VirtualMachineError e) {
        // Only the type is shown: an unforeseen message could quote a token.
        return "Reading " + source.name() + " failed: " + e.getClass().getSimpleName() + ".";
      }
    }

    private void finish(@Nullable String message) {
      synchronized (FactsWatch.this) {
        failure = enabled ? message : null;
        if (showingProgress) {
          showingProgress = false;
          callbacks.execute(() -> listener.progressEnded(source.name()));
        }
        if (enabled && message != null && reportedFailures.add(message)) {
          callbacks.execute(() -> listener.failed(message));
        }
      }
    }

    @Override
    public void working() {
      synchronized (FactsWatch.this) {
        if (enabled && !showingProgress) {
          showingProgress = true;
          callbacks.execute(() -> listener.progressBegan(source.name()));
        }
      }
    }

    @Override
    public void publish(Facts soFar) {
      synchronized (FactsWatch.this) {
        if (enabled) {
          contribute(soFar);
        }
      }
    }

    void contribute(Facts next) {
      if (next.equals(part)) {
        return;
      }
      part = next;
      Facts all = Facts.NONE;
      for (Lane lane : lanes) {
        all = all.and(lane.part);
      }
      Facts changed = all.equals(Facts.NONE) ? Facts.NONE : all;
      facts = changed;
      callbacks.execute(() -> listener.factsChanged(changed));
      for (Lane lane : lanes) {
        if (!lane.equals(this) && lane.enabled && lane.source.buildsOnOthers()) {
          lane.schedule();
        }
      }
    }
  }
}
