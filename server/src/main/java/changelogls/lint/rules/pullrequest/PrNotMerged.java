package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PullRequest;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.release.ReleaseId;
import java.util.List;

public final class PrNotMerged extends AbstractRule implements Rule.OnRelease {
  public PrNotMerged() {
    super(
        "pr-not-merged",
        Severity.WARNING,
        "An entry for a pull request that was closed unmerged, or is released but still open."
            + " Needs GitHub.",
        """
        The entry announces a change that the release does not have. An open pull request is \
        fine in a pending release, and in a release that has no git tag yet. An unmerged pull \
        request is also fine if the entry credits a merged one too, which took over its work.""",
        """
        ## 1.2.0

        - Added a cache. (#38)
        """,
        """
        Offered: change the number to that of the pull request whose title or note matches the \
        text, move the entry of an open pull request to the pending release, or remove the \
        entry.""");
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Facts facts = context.facts();
    if (!facts.hasGitHub()) {
      return;
    }
    int[] numbers = context.cache().get("unmerged numbers", facts, () -> unmergedIn(facts));
    for (Entry entry : CitedNumbers.entriesCiting(release, numbers)) {
      List<CreditedPr> all = CreditedPr.by(release, entry, context);
      if (all.stream().anyMatch(one -> is(PullRequest.State.MERGED, one, facts))) {
        continue;
      }
      for (CreditedPr credited : all) {
        boolean open = is(PullRequest.State.OPEN, credited, facts);
        if (open ? isOut(release, facts) : is(PullRequest.State.CLOSED, credited, facts)) {
          report(credited, open, context, findings);
        }
      }
    }
  }

  private static void report(
      CreditedPr credited, boolean open, Context context, Findings findings) {
    int right = credited.rightNumber(context);
    String advice =
        open ? "Move the entry to the pending release." : "Correct the number or remove the entry.";
    Findings.Details details =
        findings.report(
            credited.span(),
            credited.reference().name()
                + (open ? " is still open. " : " was closed without being merged. ")
                + (right > 0 ? "It should be #" + right + "." : advice));
    if (right > 0) {
      details.fix(credited.renumbered(right));
    }
    if (open) {
      details.fix(EntryFixes.MOVE_TO_PENDING);
    }
    details.fix(EntryFixes.REMOVE);
  }

  private static int[] unmergedIn(Facts facts) {
    return facts.foundOnGitHub().stream()
        .filter(
            pr -> pr.state() == PullRequest.State.OPEN || pr.state() == PullRequest.State.CLOSED)
        .mapToInt(PullRequest::number)
        .sorted()
        .toArray();
  }

  private static boolean is(PullRequest.State state, CreditedPr credited, Facts facts) {
    return facts.pullRequest(credited.id()).filter(pr -> pr.state() == state).isPresent();
  }

  /** A project that tags its releases is still preparing the one that has no tag. */
  private static boolean isOut(Release release, Facts facts) {
    ReleaseId id = release.id();
    History history = facts.history().orElse(null);
    return id != null
        && !release.isPending()
        && (history == null || history.lastTag().isEmpty() || history.tag(id).isPresent());
  }
}
