package changelogls.facts.github;

import changelogls.facts.PrId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** What one token has learnt from one host. All changelogs share it, and take turns to ask. */
final class HostSession {
  private static final Duration HIDDEN_RECHECK = Duration.ofMinutes(10);

  private final GitHubClient client;
  private final @Nullable Path cacheFolder;
  private final InstantSource clock;
  private final Lock turn = new ReentrantLock(true);
  private final Map<String, AnswerCache> caches = new ConcurrentHashMap<>();
  private final Map<String, Instant> hiddenUntil = new ConcurrentHashMap<>();
  private int batchSize = GitHubClient.LARGEST_BATCH;

  HostSession(GitHubClient client, @Nullable Path cacheFolder, InstantSource clock) {
    this.client = client;
    this.cacheFolder = cacheFolder;
    this.clock = clock;
  }

  /** The last answer, however old. Never waits for the network. */
  @Nullable Answer answer(PrId pr) {
    return cache(pr.repository()).get(pr.number());
  }

  boolean needsFetching(PrId pr) {
    Answer answer = answer(pr);
    return (answer == null || answer.expiredAt(clock.instant())) && !isHidden(pr.repository());
  }

  boolean isHidden(String repository) {
    return clock.instant().isBefore(hiddenUntil.getOrDefault(repository, Instant.MIN));
  }

  /** Asks for those of the numbers that another changelog has not asked for meanwhile. */
  void fetch(String repository, List<Integer> numbers, Runnable onSending)
      throws IOException, InterruptedException {
    turn.lockInterruptibly();
    try {
      List<Integer> needed =
          numbers.stream().filter(number -> needsFetching(new PrId(repository, number))).toList();
      while (!needed.isEmpty() && !isHidden(repository)) {
        client.checkReady();
        onSending.run();
        List<Integer> batch = needed.subList(0, Math.min(batchSize, needed.size()));
        try {
          client
              .fetch(repository, batch)
              .ifPresentOrElse(
                  cache(repository)::putAll,
                  () -> hiddenUntil.put(repository, clock.instant().plus(HIDDEN_RECHECK)));
          needed = needed.subList(batch.size(), needed.size());
        } catch (GitHubClient.BatchTooLargeException e) {
          // The smaller size stays, or every later batch would run out of time first.
          batchSize = (batch.size() + 1) / 2;
        }
      }
    } finally {
      turn.unlock();
    }
  }

  void save() {
    caches.values().forEach(AnswerCache::save);
  }

  private AnswerCache cache(String repository) {
    return caches.computeIfAbsent(repository, name -> new AnswerCache(cacheFolder, name));
  }
}
