package changelogls.lint.rules.pullrequest;

import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.model.PassageWords;
import changelogls.model.release.ReleaseId;
import changelogls.prose.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Compares entries with the titles of merged pull requests. Each title is read once. */
final class Titles {
  /** Unrelated titles often share one word, such as "fix" or the name of a component. */
  private static final int CHANCE_WORDS = 1;

  /** Among all of a release's titles, a shorter one such as "Fix flaky test" fits by chance. */
  private static final int MIN_WORDS = 4;

  /** An entry often says more than the title, so this is a share of the title's words. */
  private static final double NEARLY = 0.8;

  private final History history;
  private final Map<Integer, Wording> byNumber = new ConcurrentHashMap<>();
  private final Map<Optional<ReleaseId>, List<PullRequest>> byRelease = new ConcurrentHashMap<>();

  Titles(History history) {
    this.history = history;
  }

  /** False if the title is not known. */
  boolean isUnrelated(int number, Wording entry) {
    Wording title = of(number);
    return title.topicCount() > CHANCE_WORDS && entry.topicsSharedWith(title) <= CHANCE_WORDS;
  }

  boolean isAlike(int number, Wording entry) {
    return entry.topicsSharedWith(of(number)) > CHANCE_WORDS + 1
        && entry.likeness(of(number)) >= IntendedNumber.ALIKE;
  }

  /** The one pull request of a release whose title the entry nearly has, or 0. */
  int nearlyOf(Wording entry, @Nullable ReleaseId release, int cited) {
    if (entry.topicCount() < MIN_WORDS) {
      return 0;
    }
    List<PullRequest> candidates =
        byRelease.computeIfAbsent(Optional.ofNullable(release), key -> history.mergedFor(release));
    // Without a tag these are HEAD's newest, which an old release cannot have meant.
    if (release != null
        && history.tag(release).isEmpty()
        && candidates.stream().noneMatch(candidate -> candidate.number() == cited)) {
      return 0;
    }
    int best = 0;
    int most = MIN_WORDS - 1;
    for (PullRequest candidate : candidates) {
      Wording title = of(candidate.number());
      int shared = entry.topicsSharedWith(title);
      if (shared >= most
          && shared >= NEARLY * title.topicCount()
          && entry.likeness(title) >= IntendedNumber.ALIKE) {
        best = shared > most ? candidate.number() : 0;
        most = shared;
      }
    }
    return best;
  }

  private Wording of(int number) {
    return byNumber.computeIfAbsent(
        number,
        unread ->
            PassageWords.wording(
                history.pullRequest(PrId.own(number)).map(PullRequest::title).orElse("")));
  }
}
