package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Target;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The part of already-released that needs git: a new entry for a pull request that has shipped. */
public final class ShippedEarlier {
  private final Changelog changelog;
  private final Timeline timeline;
  private final Context context;
  private final History history;
  private final IntPredicate listedElsewhere;

  /**
   * Prepares to check one package's releases.
   *
   * @param listedElsewhere whether another release cites a number. An entry that cites it again
   *     speaks of a later step, such as a preview becoming stable, or is a repeat by its text.
   */
  public ShippedEarlier(
      Changelog changelog,
      Timeline timeline,
      Context context,
      History history,
      IntPredicate listedElsewhere) {
    this.changelog = changelog;
    this.timeline = timeline;
    this.context = context;
    this.history = history;
    this.listedElsewhere = listedElsewhere;
  }

  /** Checks a pending release, or the newest. */
  public void check(Release release, Findings findings) {
    int[] numbers =
        context
            .cache()
            .get(
                "numbers shipped earlier",
                context.facts(),
                release.citationsDigest(),
                () -> CitedNumbers.numbersIn(release, n -> shippedBefore(release, PrId.own(n))));
    for (Entry entry : CitedNumbers.entriesCiting(release, numbers)) {
      CreditedPr credited = CreditedPr.only(release, entry, context);
      if (credited != null
          && entry.citations().size() == 1
          && !linksToAnIssue(credited)
          && shippedBefore(release, credited.id())
          && !listedElsewhere.test(credited.id().number())
          && !PrReverted.speaksOfARevert(entry)) {
        report(release, credited, findings);
      }
    }
  }

  /**
   * A project that has moved counts from 1 again, so its issues share old pull requests' numbers.
   */
  private boolean linksToAnIssue(CreditedPr credited) {
    Target target = context.definitions().targetOf(credited.passage(), credited.reference());
    return target != null && target.page() == Target.Page.ISSUE;
  }

  private boolean shippedBefore(Release release, PrId pr) {
    ReleaseId first = history.shallow() ? null : history.firstReleaseWith(pr).orElse(null);
    if (first == null
        || first.version().isPrerelease()
        || history.revertedAt(pr, first).isPresent()) {
      return false;
    }
    Version own = release.version();
    // A fix that a patch release took early is rightly listed for the next minor version too.
    boolean backport =
        own == null
            ? history.tags().isOnMaintenanceBranch(first)
            : first.version().number(2) > 0 && !own.isInLineOf(first.version());
    return !backport && (own == null || first.version().compareNumbers(own) < 0);
  }

  private void report(Release release, CreditedPr credited, Findings findings) {
    ReleaseId first = history.firstReleaseWith(credited.id()).orElseThrow();
    PlacedRelease shipped = find(first);
    // The release after a withdrawn one takes over its changes.
    if (shipped == null || shipped.heading().isWithdrawn()) {
      return;
    }
    ReleaseId id = release.id();
    boolean tagged = id != null && history.tag(id).isPresent();
    List<Entry> entries = release.entries();
    findings
        .report(
            credited.span().shift(changelog.startOf(release)),
            credited.reference().name()
                + " already shipped in "
                + shipped.name()
                + ". Move the entry there, or correct the number.",
            tagged ? Severity.INFORMATION : Severity.ERROR)
        .fix(new MoveToOwnRelease(entries.indexOf(credited.entry()), first, history).offered());
  }

  private @Nullable PlacedRelease find(ReleaseId id) {
    return timeline.published().stream()
        .filter(placed -> id.equals(placed.release().id()))
        .findFirst()
        .orElse(null);
  }
}
