package changelogls.facts.github;

import changelogls.facts.Author;
import changelogls.facts.PullRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What GitHub said of one number, as it is cached. Times are in seconds since the epoch.
 *
 * @param inFork whether the repository is a fork
 * @param item null if the number is missing or unknown
 */
record Answer(long fetchedAt, boolean inFork, boolean missing, @Nullable Item item) {
  private static final Duration SETTLED_LIFE = Duration.ofDays(30);
  private static final Duration UNSETTLED_LIFE = Duration.ofMinutes(5);

  record Item(
      PullRequest.State state,
      String title,
      @Nullable String login,
      boolean app,
      boolean cherryPick,
      @Nullable Long mergedAt,
      List<String> sigs) {

    /** A cache file can hold anything. */
    boolean wellFormed() {
      return state != null
          && title != null
          && sigs != null
          && sigs.stream().allMatch(sig -> sig != null)
          && (mergedAt == null || (mergedAt >= 0 && mergedAt <= Instant.MAX.getEpochSecond()));
    }

    PullRequest asPullRequest(int number) {
      Author author =
          login == null ? Author.UNKNOWN : Author.of(login, Author.Certainty.CERTAIN, null, app);
      Instant merged = mergedAt == null ? null : Instant.ofEpochSecond(mergedAt);
      return new PullRequest(number, state, title, author, cherryPick, merged, List.copyOf(sigs));
    }
  }

  Optional<PullRequest> pullRequest(int number) {
    return Optional.ofNullable(item).map(found -> found.asPullRequest(number));
  }

  /** Whether GitHub neither described the number nor said that it is missing. */
  boolean isError() {
    return item == null && !missing;
  }

  /** Whether the state is one that cannot change. */
  boolean settled() {
    return item != null
        && (item.state == PullRequest.State.MERGED || item.state == PullRequest.State.ISSUE);
  }

  boolean expiredAt(Instant now) {
    return now.getEpochSecond() - fetchedAt
        >= (settled() ? SETTLED_LIFE : UNSETTLED_LIFE).toSeconds();
  }
}
