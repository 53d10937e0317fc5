package changelogls.workspace;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The work that follows the disk: settings, the index and facts. It starts only when typing pauses,
 * reads files outside the workspace's lock, and hands the results back to it.
 */
final class Background {
  private static final long QUIET_MILLIS = 250;
  private static final int MAX_WAITS_FOR_QUIET = 8;
  private static final long TICK_MILLIS = 1000;
  private static final long MIN_INDEX_PAUSE_MILLIS = 1500;

  /** Some editors send no file events, so the disk is searched again, for 2% of the time. */
  private static final int INDEX_PAUSE_FACTOR = 50;

  /** Looking for new commits starts git, so it gets rarer the longer nothing happens. */
  private static final int MAX_TICKS_BETWEEN_LOOKS = 16;

  private final Workspace workspace;
  private final Workspace.Listener listener;
  private final Index index;
  private final Repeater indexer = new Repeater("index", this::refreshIndex);
  private final Repeater watcher = new Repeater("settings and facts", this::tick);
  private final AtomicInteger quietTicks = new AtomicInteger();
  private volatile long lastActivity;
  private @Nullable FactFeed facts;

  Background(Workspace workspace, Workspace.Listener listener, Index index) {
    this.workspace = workspace;
    this.listener = listener;
    this.index = index;
  }

  void noteActivity() {
    lastActivity = System.nanoTime();
  }

  void lookAtDisk() {
    quietTicks.set(0);
    watcher.nudge();
    indexer.nudge();
  }

  void stop() {
    indexer.stop();
    watcher.stop();
  }

  private long tick() throws InterruptedException {
    awaitQuiet();
    workspace.refreshProjects();
    Map<Document, Snapshot> open = workspace.openChangelogs();
    if (facts == null && !open.isEmpty()) {
      facts = new FactFeed(listener, workspace::learn);
    }
    int ticks = quietTicks.getAndIncrement();
    if (facts != null) {
      facts.follow(
          open,
          workspace.factAccess(),
          ticks % Math.min(MAX_TICKS_BETWEEN_LOOKS, 2 + ticks / 30) == 0);
    }
    return TICK_MILLIS;
  }

  private long refreshIndex() throws InterruptedException {
    awaitQuiet();
    long searching =
        index.refresh(workspace.foldersToIndex(), workspace.openFiles(), workspace.projects());
    return Math.max(MIN_INDEX_PAUSE_MILLIS, INDEX_PAUSE_FACTOR * searching / 1_000_000);
  }

  private void awaitQuiet() throws InterruptedException {
    for (int waits = 0;
        waits < MAX_WAITS_FOR_QUIET && System.nanoTime() - lastActivity < QUIET_MILLIS * 1_000_000;
        waits++) {
      Thread.sleep(QUIET_MILLIS);
    }
  }
}
