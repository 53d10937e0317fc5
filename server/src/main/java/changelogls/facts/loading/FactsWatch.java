package changelogls.facts.loading;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.History;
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
  private final List<SourceLoader> loaders = new ArrayList<>();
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
      loaders.add(new SourceLoader(source));
    }
  }

  /** The latest facts: the same object until something changes. */
  public Facts facts() {
    return facts;
  }

  /** Loads what a changelog wants to know, unless it has asked the same before. */
  public synchronized void update(FactRequest next) {
    // A command asks only once, and is spared the 10 ms that a record's first comparison takes.
    if (request == null || !next.equals(request)) {
      request = next;
      refresh();
    }
  }

  /** Loads from every source again. */
  public synchronized void refresh() {
    if (request != null && !closed) {
      for (SourceLoader loader : loaders) {
        loader.restart(request);
      }
    }
  }

  public synchronized boolean hasFailed() {
    return loaders.stream().anyMatch(loader -> loader.failure != null);
  }

  /**
   * Loads again from each source whose input has changed. If none has, it starts no thread.
   *
   * @param stamps shared by the changelogs of one round, so that each input is looked at once
   */
  public synchronized void refreshChanged(Map<FactSource.Watched, String> stamps) {
    if (request == null || closed) {
      return;
    }
    for (SourceLoader loader : loaders) {
      if (!loader.enabled) {
        // A repository or a draft's JSON may have been made since.
        loader.restart(request);
        continue;
      }
      if (loader.watched == null) {
        loader.watched = loader.source.watchedFor(request);
      }
      String stamp = stamps.computeIfAbsent(loader.watched, FactSource.Watched::stamp);
      if (!stamp.equals(loader.stamp)) {
        loader.stamp = stamp;
        loader.restart(request);
      }
    }
  }

  /** Waits until no source is loading, or the time is up. */
  public synchronized FactsLoader.Result await(Duration timeout) throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (loaders.stream().anyMatch(SourceLoader::busy) && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    List<String> failures = new ArrayList<>();
    for (SourceLoader loader : loaders) {
      if (loader.busy()) {
        failures.add("Reading " + loader.source.name() + " took too long.");
      } else if (loader.failure != null) {
        failures.add(loader.failure);
      }
    }
    return new FactsLoader.Result(facts, List.copyOf(failures));
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (SourceLoader loader : loaders) {
      loader.enabled = false;
      if (loader.thread != null) {
        loader.thread.interrupt();
      }
    }
  }

  /**
   * One source's work. Requests that come during a load fold into one more load. It has a thread of
   * its own while it runs, since git or a network can hang for minutes and must hold up nothing
   * else.
   */
  private final class SourceLoader implements Runnable, FactSource.Progress {
    private final FactSource source;
    private Facts part = Facts.NONE;
    private @Nullable Thread thread;
    private @Nullable String failure;
    private FactSource.@Nullable Watched watched;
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
      watched = null;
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
          callbacks.execute(() -> listener.loading(source.name(), false));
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
          callbacks.execute(() -> listener.loading(source.name(), true));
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
      for (SourceLoader loader : loaders) {
        all = all.and(loader.part);
      }
      Facts changed = all.equals(Facts.NONE) ? Facts.NONE : all;
      facts = changed;
      callbacks.execute(() -> listener.factsChanged(changed));
      next.history()
          .flatMap(History::doubt)
          .filter(reportedFailures::add)
          .ifPresent(doubt -> callbacks.execute(() -> listener.failed(doubt)));
      for (SourceLoader loader : loaders) {
        if (!loader.equals(this) && loader.enabled && loader.source.buildsOnOthers()) {
          loader.schedule();
        }
      }
    }
  }
}
