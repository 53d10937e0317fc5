package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.prose.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public final class EntryAfterRelease implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "entry-after-release",
          Severity.WARNING,
          "An entry that was added to a tagged release, for a pull request merged after the tag."
              + " Needs git.",
          """
          A rebase or merge can slip an entry under the heading of a release that was made in \
          the meantime. The rule does not report reworded entries, known issues or `[YANKED]` \
          releases. It also skips a release that had no entries when it was tagged, since some \
          projects write the changelog afterwards.""",
          """
          ## 1.2.0

          - Fixed a leak. (#37)
          - Added a cache, a week after 1.2.0 was tagged. (#44)
          """,
          "Offered: move the entry to the pending release, which is created if there is none.");

  /** An entry as it stood at the tag. */
  private record Old(List<Integer> numbers, long fingerprint, Wording words) {}

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Facts facts = context.facts();
    History history = facts.history().orElse(null);
    ReleaseHeading heading = release.heading();
    ReleaseId id = release.id();
    if (history == null || heading == null || id == null) {
      return;
    }
    String text = history.tag(id).flatMap(facts::textAtTag).orElse(null);
    if (text == null || heading.pending() || heading.isWithdrawn()) {
      return;
    }
    int[] numbers =
        context
            .cache()
            .get(
                "numbers merged late",
                facts,
                release.citationsDigest(),
                () -> CitedNumbers.numbersIn(release, n -> history.mergedAfter(PrId.own(n), id)));
    List<Old> then =
        numbers.length == 0
            ? List.of()
            : context.cache().get("entries at tag " + id, text, () -> entriesAt(text, id));
    if (then.isEmpty()) {
      return;
    }
    Set<Integer> citedThen = new HashSet<>();
    then.forEach(old -> citedThen.addAll(old.numbers));
    List<Old> gone = goneFrom(release, then);
    int reportedUpTo = -1;
    for (Entry entry : CitedNumbers.entriesCiting(release, numbers)) {
      List<CreditedPr> all = CreditedPr.by(release, entry, context);
      CreditedPr after =
          all.stream().filter(one -> history.mergedAfter(one.id(), id)).findFirst().orElse(null);
      if (after == null
          || entry.firstIndex() <= reportedUpTo
          || entry.section().key().contains("known")
          || all.stream().anyMatch(one -> history.containedIn(one.id(), id))
          || citedThen.contains(after.id().number())
          || isRewordingOfAny(entry, gone)) {
        continue;
      }
      reportedUpTo = entry.lastIndex();
      findings
          .report(
              after.span(),
              after.reference().name()
                  + " was merged after "
                  + release.name()
                  + " was tagged. Move the entry to the pending release.")
          .fix(EntryFixes.MOVE_TO_PENDING);
    }
  }

  /** Only an entry that is no longer there can have been reworded into another. */
  private static List<Old> goneFrom(Release release, List<Old> then) {
    Set<Long> present = new HashSet<>();
    release.entries().forEach(entry -> present.add(entry.fingerprint()));
    return then.stream().filter(old -> !present.contains(old.fingerprint)).toList();
  }

  private static boolean isRewordingOfAny(Entry entry, List<Old> gone) {
    Wording words = entry.wording();
    return gone.stream().anyMatch(old -> words.likeness(old.words) >= IntendedNumber.ALIKE);
  }

  private static List<Old> entriesAt(String text, ReleaseId id) {
    return Timeline.named(Changelog.parse(text), id.packageName()).stream()
        .filter(timeline -> !id.packageName().isEmpty() || timeline.packageName().isEmpty())
        .flatMap(timeline -> timeline.all().stream())
        .filter(placed -> id.version().equals(placed.version()))
        .flatMap(placed -> placed.release().entries().stream())
        .map(EntryAfterRelease::asOld)
        .toList();
  }

  private static Old asOld(Entry entry) {
    return new Old(
        entry.citations().stream().map(Reference::number).filter(n -> n > 0).toList(),
        entry.fingerprint(),
        entry.wording());
  }
}
