package changelogls.facts.loading;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.draft.DraftReader;
import changelogls.facts.draft.DraftSource;
import changelogls.facts.git.GitSource;
import changelogls.facts.github.GitHubSource;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Combines the sources. Make one for the process: changelogs share its histories and caches. It
 * needs no closing, as its threads are daemons that exist only while there is work.
 */
public final class FactsLoader {
  /**
   * The outcome of waiting.
   *
   * @param failures one message for each source that failed or ran out of time
   */
  public record Result(Facts facts, List<String> failures) {}

  private final List<FactSource> sources;
  private final Set<String> reportedFailures = ConcurrentHashMap.newKeySet();
  private final Executor callbacks =
      new ThreadPoolExecutor(
          0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), FactsLoader::daemon);

  /** For an editor, which follows new commits. */
  public FactsLoader(DraftReader drafts) {
    this(drafts, new GitSource(GitSource.Purpose.EDITING));
  }

  public FactsLoader(DraftReader drafts, GitSource git) {
    this(List.of(new DraftSource(drafts), git, new EarlierFileSource(), new GitHubSource()));
  }

  public FactsLoader(List<FactSource> sources) {
    this.sources = List.copyOf(sources);
  }

  /** Follows one open changelog. Nothing is loaded before {@link FactsWatch#update}. */
  public FactsWatch watch(FactsListener listener) {
    return new FactsWatch(sources, listener, callbacks, reportedFailures);
  }

  /** Waits for every source. They run side by side, so the timeout is for all of them together. */
  public Result load(FactRequest request, Duration timeout) throws InterruptedException {
    try (FactsWatch watch =
        new FactsWatch(sources, facts -> {}, Runnable::run, ConcurrentHashMap.newKeySet())) {
      watch.update(request);
      return watch.await(timeout);
    }
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "changelog-ls facts");
    thread.setDaemon(true);
    return thread;
  }
}
