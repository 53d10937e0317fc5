package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.facts.EarlierFile;
import changelogls.facts.History;
import changelogls.facts.Tags;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.ShippedEarlier;
import changelogls.lint.rules.section.UsualSections;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

public final class AlreadyReleased extends AbstractRule implements Rule.OnFile {
  public AlreadyReleased() {
    super(
        "already-released",
        Severity.WARNING,
        "A pending entry that a release already has.",
        """
        A branch that is merged after a release can leave an entry both in that release and in \
        the pending one. If two final releases of one minor version, such as 1.4.1 and 1.4.2, \
        list the same pull request, that is reported too, as information. Some repeats are not \
        reported: a final release may repeat its pre-releases, a backported fix may be listed \
        for several minor versions, and a known issue or a text such as "Updated dependencies" \
        may come back in every release. An entry may also come back under another heading, if \
        one of the two names a topic such as "Preview". In a file with several packages, each is compared only with its own \
        releases. A file such as `CHANGELOG-6.3.md` that has only one release is also compared \
        with release 6.2.0 in the `CHANGELOG-6.2.md` beside it. \
        With git, an entry of the pending or the newest release is also reported if \
        an earlier tag has its pull request and no earlier release lists it.""",
        """
        ## Unreleased

        - Fixed a leak (#3)

        ## 2.0.0 - 2024-05-02

        - Fixed a leak (#3)
        """,
        "Offered: remove the pending entry, or move it to the release that shipped it.");
  }

  /** Without a reference, only this many of the newest releases can have left an entry behind. */
  private static final int RECENT_RELEASES = 3;

  private static final int MAX_COMPARED = 12;

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    EarlierFile earlier = context.facts().earlierFile().orElse(null);
    if (earlier != null) {
      ReleasedInEarlierFile.check(changelog, earlier, context, findings);
    }
    if (changelog.releases().size() < 2) {
      return;
    }
    CitationIndex index = CitationIndex.of(changelog, context.cache());
    reportRepeats(changelog, index, findings);
    for (Timeline timeline : changelog.timelines()) {
      checkAgainstTags(changelog, timeline, index, context, findings);
      for (PlacedRelease pending : timeline.pending()) {
        if (!pending.release().entries().isEmpty() && !timeline.published().isEmpty()) {
          checkPending(changelog, timeline, pending.release(), index, context, findings);
        }
      }
    }
  }

  private static void checkAgainstTags(
      Changelog changelog,
      Timeline timeline,
      CitationIndex index,
      Context context,
      Findings findings) {
    History history = context.facts().history().orElse(null);
    if (history == null || timeline.published().isEmpty()) {
      return;
    }
    List<PlacedRelease> fresh = new ArrayList<>(timeline.pending());
    fresh.add(timeline.published().get(0));
    for (PlacedRelease placed : fresh) {
      IntPredicate listedElsewhere =
          number ->
              index.placesOf(placed.release().packageName(), number).stream()
                  .anyMatch(place -> place.release() != placed.index());
      new ShippedEarlier(changelog, timeline, context, history, listedElsewhere)
          .check(placed.release(), findings);
    }
  }

  private static void reportRepeats(Changelog changelog, CitationIndex index, Findings findings) {
    Entry reported = null;
    for (CitationIndex.Repeat repeat : index.repeats()) {
      Entry later = repeat.later().in(changelog);
      Entry earlier = repeat.earlier().in(changelog);
      Release release = changelog.releases().get(repeat.earlier().release());
      if (!later.equals(reported) && repeats(later, earlier, release)) {
        reported = later;
        findings
            .report(
                later.span().shift(changelog.start(repeat.later().release())),
                "This change was already in "
                    + release.name()
                    + ". List it only where it first shipped.",
                Severity.INFORMATION)
            .related(
                earlier.span().shift(changelog.start(repeat.earlier().release())),
                "The released entry");
      }
    }
  }

  private static void checkPending(
      Changelog changelog,
      Timeline timeline,
      Release pending,
      CitationIndex index,
      Context context,
      Findings findings) {
    List<Release> recent =
        timeline.published().stream().limit(RECENT_RELEASES).map(PlacedRelease::release).toList();
    List<Map<Long, Entry>> recentTexts =
        context
            .cache()
            .get(
                "recent entries of ".concat(timeline.packageName()),
                recent,
                () -> recent.stream().map(AlreadyReleased::byWording).toList());
    for (Entry entry : pending.entries()) {
      Released released = byCitation(changelog, pending, entry, index);
      if (released == null && entry.parent() == null) {
        released = byText(entry, recent, recentTexts);
      }
      if (released != null
          && !isBackport(released.release, pending, recent.get(0), context.facts().tags())
          && !mayComeBack(entry, released.entry)
          && !Placeholders.is(entry)) {
        int origin = changelog.startOf(pending);
        findings
            .report(
                entry.span().shift(origin),
                "This entry was already released in "
                    + released.release.name()
                    + ". Remove it here.")
            .related(
                released.entry.span().shift(changelog.startOf(released.release)),
                "The released entry")
            .fix(
                Fix.offered(
                    "Remove the pending entry", EntryEdits.remove(pending, entry).shift(origin)));
      }
    }
  }

  private record Released(Release release, Entry entry) {}

  private static @Nullable Released byCitation(
      Changelog changelog, Release pending, Entry entry, CitationIndex index) {
    for (Reference reference : entry.citations()) {
      List<CitationIndex.Place> places = index.placesOf(pending.packageName(), reference.number());
      for (int i = places.size() - 1; i >= Math.max(0, places.size() - MAX_COMPARED); i--) {
        Release release = changelog.releases().get(places.get(i).release());
        Entry released = places.get(i).in(changelog);
        if (isSameChange(entry, released, release) || isEditedCopy(entry, released)) {
          return new Released(release, released);
        }
      }
    }
    return null;
  }

  /** A text that several releases have is one that recurs. */
  private static @Nullable Released byText(
      Entry entry, List<Release> recent, List<Map<Long, Entry>> texts) {
    Released only = null;
    for (int i = 0; i < recent.size(); i++) {
      Entry same = texts.get(i).get(entry.wording().key());
      if (same != null) {
        if (only != null) {
          return null;
        }
        only = new Released(recent.get(i), same);
      }
    }
    if (only == null || !entry.wording().isDistinctive()) {
      return null;
    }
    Version version = only.release.version();
    // After another release has come between, the same words more likely tell of a new change.
    boolean copy =
        entry.citations().isEmpty()
            ? only.release.equals(recent.get(0)) && !Routine.is(entry)
            : entry.sameAs(only.entry);
    return copy && (version == null || !version.isPrerelease()) ? only : null;
  }

  private static Map<Long, Entry> byWording(Release release) {
    Map<Long, Entry> table = new HashMap<>();
    for (Entry entry : release.entries()) {
      if (entry.parent() == null) {
        table.put(entry.wording().key(), entry);
      }
    }
    return table;
  }

  /** Whether an entry only says again what one of {@code release} does. */
  static boolean repeats(Entry entry, Entry released, Release release) {
    return isSameChange(entry, released, release) && !mayComeBack(entry, released);
  }

  private static boolean isSameChange(Entry entry, Entry released, Release release) {
    boolean oneNotePerPr =
        release.isKubernetesStyle()
            && entry.hasKubernetesCredit()
            && released.hasKubernetesCredit();
    return (oneNotePerPr || entry.wording().nearlySameAs(released.wording()))
        && entry.sharesNumberWith(released);
  }

  /** One copy was shortened or extended. A follow-up would cite a pull request of its own. */
  private static boolean isEditedCopy(Entry entry, Entry released) {
    return entry.wording().extendsOrShortens(released.wording()) && released.citesAllOf(entry);
  }

  /**
   * A known issue stays until it is fixed, and a patch may be applied again in a new commit. A copy
   * that a merge left behind keeps its heading, so one that has moved from or to a topic, such as
   * "Preview" or "Stabilized", tells of a later step.
   */
  private static boolean mayComeBack(Entry entry, Entry released) {
    String key = entry.section().key();
    return key.startsWith("known issue")
        || entry.differsInCommitFrom(released)
        || (!key.equals(released.section().key())
            && !entry.hasKubernetesCredit()
            && Math.min(entry.section().level(), released.section().level()) > 0
            && (UsualSections.isTopic(released.section())
                || UsualSections.isTopic(entry.section())));
  }

  /** A patch of an older line took the change early; the coming release still has to name it. */
  private static boolean isBackport(Release released, Release pending, Release newest, Tags tags) {
    ReleaseId id = released.id();
    if (id == null || id.version().number(2) == 0) {
      return false;
    }
    Version coming = pending.version() != null ? pending.version() : newest.version();
    return (coming != null && !id.version().isInLineOf(coming))
        || (pending.version() == null && tags.isOnMaintenanceBranch(id));
  }
}
