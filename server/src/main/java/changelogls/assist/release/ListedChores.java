package changelogls.assist.release;

import changelogls.facts.Chore;
import changelogls.facts.Footprint;
import changelogls.facts.Footprints;
import changelogls.facts.PullRequest;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.PassageWords;
import changelogls.model.Release;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds out which kinds of chore a changelog usually lists. */
final class ListedChores {
  /** Fewer released pull requests of a kind show no habit, so the entries are read instead. */
  private static final int MIN_RELEASED = 3;

  /** Projects that list a kind still skip many of it, so two in five count as usually. */
  private static final double USUAL_SHARE = 0.4;

  private static final int RECENT_RELEASES = 5;

  /** Enough of a long release to show what it lists. */
  private static final int MAX_ENTRIES = 100;

  private final Changelog changelog;
  private final Map<Chore, Integer> released = new EnumMap<>(Chore.class);
  private final Map<Chore, Integer> listed = new EnumMap<>(Chore.class);
  private final Map<Chore, Boolean> verdicts = new EnumMap<>(Chore.class);

  /**
   * @param cited the numbers that the changelog names
   */
  ListedChores(Changelog changelog, Footprints footprints, Set<Integer> cited) {
    this.changelog = changelog;
    for (PullRequest pr : footprints.released()) {
      Footprint footprint = footprints.of(pr);
      Chore chore = footprint.inPackage() ? Chores.of(pr, footprint) : null;
      if (chore != null) {
        released.merge(chore, 1, Integer::sum);
        listed.merge(chore, cited.contains(pr.number()) ? 1 : 0, Integer::sum);
      }
    }
  }

  boolean contains(Chore chore) {
    return chore != Chore.RELEASING && verdicts.computeIfAbsent(chore, this::isUsual);
  }

  private boolean isUsual(Chore chore) {
    int all = released.getOrDefault(chore, 0);
    if (all >= MIN_RELEASED) {
      return listed.getOrDefault(chore, 0) >= USUAL_SHARE * all;
    }
    // An entry does not show that a bot made the change, but nearly all bots update dependencies.
    Chore wanted = chore == Chore.BOT ? Chore.DEPENDENCIES : chore;
    List<Release> recent = changelog.published().stream().limit(RECENT_RELEASES).toList();
    long having =
        recent.stream()
            .filter(
                release ->
                    release.entries().stream().limit(MAX_ENTRIES).anyMatch(e -> reads(e, wanted)))
            .count();
    return 2 * having > recent.size();
  }

  private static boolean reads(Entry entry, Chore chore) {
    return Chores.byTitle(PullRequestTitle.of(PassageWords.visibleText(entry.head()))) == chore;
  }
}
