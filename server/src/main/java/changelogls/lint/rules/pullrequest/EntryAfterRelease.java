package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.EntryOrigin;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import changelogls.prose.Wording;
import changelogls.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class EntryAfterRelease extends AbstractRule implements Rule.OnRelease {
  public EntryAfterRelease() {
    super(
        "entry-after-release",
        Severity.WARNING,
        "An entry under a tagged release that does not contain its change. Needs git.",
        """
        A rebase or merge can slip an entry under the heading of a release that was made in \
        the meantime. An entry is reported if the changelog did not have it at the tag, and it \
        credits a pull request that was merged later, came with a change that the tag lacks, \
        or is not committed yet. A note that is added later for a change that did ship is \
        fine: cite its pull request, or commit the note by itself. The rule does not report \
        reworded entries, known issues or `[YANKED]` releases. It also skips a release that had \
        no entries when it was tagged, since some projects write the changelog afterwards.""",
        """
        ## 1.2.0

        - Fixed a leak. (#37)
        - Added a cache, a week after 1.2.0 was tagged. (#44)
        """,
        """
        Offered: move the entry to the first release whose tag has the change. If the change is \
        not released yet, it goes to the pending release, which is created if need be. There is no \
        fix if the change may be in a release that the file does not list.""");
  }

  /**
   * Why an entry is late.
   *
   * @param shippedIn null if no listed release has its change
   * @param unreleased whether it is sure that no release at all has its change
   */
  private record Late(
      int index, Span span, String reason, @Nullable ReleaseId shippedIn, boolean unreleased) {}

  @Override
  public void check(Release release, Context context, Findings findings) {
    Facts facts = context.facts();
    History history = facts.history().orElse(null);
    ReleaseHeading heading = release.heading();
    ReleaseId id = release.id();
    if (history == null || heading == null || id == null) {
      return;
    }
    String text = history.tag(id).flatMap(facts.past()::textAtTag).orElse(null);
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
    Set<Entry> citingLate = new HashSet<>(CitedNumbers.entriesCiting(release, numbers));
    Judge judge = new Judge(release, id, history, context, text);
    int reportedUpTo = -1;
    for (int i = 0; i < release.entries().size(); i++) {
      Entry entry = release.entries().get(i);
      EntryOrigin origin = facts.past().originOf(id, entry.head());
      Late late = citingLate.contains(entry) ? judge.byNumber(i) : null;
      if (late == null && origin != null && origin.late()) {
        late = judge.byOrigin(i, origin);
      }
      if (late != null && entry.firstIndex() > reportedUpTo && !judge.isExcused(late)) {
        reportedUpTo = entry.lastIndex();
        report(late, history, findings);
      }
    }
  }

  private static void report(Late late, History history, Findings findings) {
    if (late.shippedIn == null && !late.unreleased) {
      findings.report(
          late.span, late.reason + " Move the entry to the release that has the change.");
      return;
    }
    String target = MoveToOwnRelease.nameOf(late.shippedIn);
    String advice =
        late.shippedIn == null
            ? " Move the entry to " + target + "."
            : " It first shipped in " + target + ", so move the entry there.";
    findings
        .report(late.span, late.reason + advice)
        .fix(new MoveToOwnRelease(late.index, late.shippedIn, history).offered());
  }

  /** Judges the entries of one tagged release. */
  private record Judge(
      Release release, ReleaseId id, History history, Context context, String textAtTag) {

    @Nullable Late byNumber(int index) {
      List<CreditedPr> all = CreditedPr.by(release, release.entries().get(index), context);
      CreditedPr after =
          all.stream().filter(one -> history.mergedAfter(one.id(), id)).findFirst().orElse(null);
      if (after == null
          || all.stream().anyMatch(one -> history.containedIn(one.id(), id))
          || then().cite(after.id().number())) {
        return null;
      }
      return new Late(
          index,
          after.span(),
          after.reference().name() + " was merged after " + release.name() + " was tagged.",
          history.firstReleaseWith(after.id()).orElse(null),
          history.unreleased(after.id()));
    }

    @Nullable Late byOrigin(int index, EntryOrigin origin) {
      Entry entry = release.entries().get(index);
      String commit = origin.commit();
      // Uncommitted text shows no change beside it, so it must at least be a further entry.
      if (citesShippedChange(entry)
          || isRemarkOnShippedChange(entry)
          || Placeholders.is(entry)
          || (commit == null && (entry.parent() != null || !then().areFewerThanIn(release)))) {
        return null;
      }
      String reason =
          commit == null
              ? release.name() + " is already tagged, and did not have this entry."
              : "This entry came with commit "
                  + commit
                  + ", which is not in the tag of "
                  + release.name()
                  + ".";
      return new Late(index, entry.span(), reason, origin.firstRelease(), origin.unreleased());
    }

    /** A bullet nested under a shipped entry may well be added later, as "restored in 1.3" is. */
    private boolean isRemarkOnShippedChange(Entry entry) {
      Entry parent = entry.parent();
      return parent != null && entry.citations().isEmpty() && citesShippedChange(parent);
    }

    /** A number that the entry only mentions counts too, unless the entry credits another. */
    private boolean citesShippedChange(Entry entry) {
      List<Reference> credited =
          CreditedPr.by(release, entry, context).stream().map(CreditedPr::reference).toList();
      return (credited.isEmpty() ? entry.citations() : credited)
          .stream()
              .map(Reference::number)
              .anyMatch(n -> then().cite(n) || history.containedIn(PrId.own(n), id));
    }

    boolean isExcused(Late late) {
      Entry entry = release.entries().get(late.index);
      // An older release can have a later change only if its tag has been moved.
      boolean tagMoved =
          late.shippedIn != null && late.shippedIn.version().compareTo(id.version()) < 0;
      Wording words = entry.head().wording();
      return tagMoved
          || !then().areNotesOf(release)
          || entry.section().key().contains("known")
          || then().have(entry)
          || then().goneFrom(release).stream()
              .anyMatch(old -> words.likeness(old) >= IntendedNumber.ALIKE);
    }

    private TaggedEntries then() {
      return context
          .cache()
          .get("entries at tag " + id, textAtTag, () -> new TaggedEntries(textAtTag, id));
    }
  }
}
