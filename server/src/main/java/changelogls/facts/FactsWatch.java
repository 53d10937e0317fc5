package changelogls.facts;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one changelog's facts up to date. Only {@link #await} ever waits for a source. */
public final class FactsWatch implements AutoCloseable {
  private final List<SourceLoader> lanes = new ArrayList<>();
  private final FactsListener listener;
  private final Executor callbacks;
  private final Set<String> reportedFailures;

  private volatile Facts facts = Facts.NONE;
  private @Nullable FactRequest request;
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
      lanes.add(new SourceLoader(source));
    }
  }

  /** The latest facts: the same object until something changes. */
  public Facts facts() {
    return facts;
  }

  /** Loads what a changelog wants to know, unless it has asked the same before. */
  public synchronized void update(FactRequest next) {
    if (!next.equals(request)) {
      request = next;
      refresh();
    }
  }

  /** Loads from every source again. */
  public synchronized void refresh() {
    if (request != null && !closed) {
      for (SourceLoader lane : lanes) {
        lane.restart(request);
      }
    }
  }

  public synchronized boolean hasFailed() {
    return lanes.stream().anyMatch(lane -> lane.failure != null);
  }

  /**
   * Loads again from each source whose input has changed. If none has, it starts no thread.
   *
   * @param stamps shared by the changelogs of one round, so that each input is looked at once
   */
  public synchronized void refreshChanged(Map<FactSource.Input, String> stamps) {
    if (request == null || closed) {
      return;
    }
    for (SourceLoader lane : lanes) {
      if (!lane.enabled) {
        // A repository or a draft's JSON may have been made since.
        lane.restart(request);
        continue;
      }
      if (lane.input == null) {
        lane.input = lane.source.inputOf(request);
      }
      String stamp = stamps.computeIfAbsent(lane.input, FactSource.Input::stamp);
      if (!stamp.equals(lane.stamp)) {
        lane.stamp = stamp;
        lane.restart(request);
      }
    }
  }

  /** Waits until no source is loading, or the time is up. */
  public synchronized FactsLoader.Result await(Duration timeout) throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (lanes.stream().anyMatch(SourceLoader::busy) && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    List<String> failures = new ArrayList<>();
    for (SourceLoader lane : lanes) {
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
    for (SourceLoader lane : lanes) {
      lane.enabled = false;
      if (lane.thread != null) {
        lane.thread.interrupt();
      }
    }
  }

  /** One source's work. Requests that come during a load fold into one more load. */
  private final class SourceLoader implements Runnable, FactSource.Progress {
    private final FactSource source;
    private Facts part = Facts.NONE;
    private @Nullable Thread thread;
    private @Nullable String failure;
    private FactSource.@Nullable Input input;
    private @Nullable String stamp;
    private boolean enabled;
    private boolean due;
    private boolean showingProgress;

    SourceLoader(FactSource source) {
      this.source = source;
    }

    boolean busy() {
      return enabled && thread != null;
    }

    void restart(FactRequest current) {
      input = null;
      enabled = source.appliesTo(current);
      if (enabled) {
        schedule();
      } else {
        failure = null;
        stamp = null;
        contribute(Facts.NONE);
      }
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
      for (SourceLoader lane : lanes) {
        all = all.and(lane.part);
      }
      Facts changed = all.equals(Facts.NONE) ? Facts.NONE : all;
      facts = changed;
      callbacks.execute(() -> listener.factsChanged(changed));
      next.history()
          .flatMap(History::doubt)
          .filter(reportedFailures::add)
          .ifPresent(doubt -> callbacks.execute(() -> listener.failed(doubt)));
      for (SourceLoader lane : lanes) {
        if (!lane.equals(this) && lane.enabled && lane.source.buildsOnOthers()) {
          lane.schedule();
        }
      }
    }
  }
}
