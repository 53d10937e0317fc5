package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.EntryOrigin;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Target;
import changelogls.model.release.ReleaseId;
import changelogls.prose.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class PrMismatch extends AbstractRule implements Rule.OnRelease {
  public PrMismatch() {
    super(
        "pr-mismatch",
        Severity.WARNING,
        "An entry that credits one pull request and describes another. Needs git.",
        """
        Numbers get mistyped, copied from the line above, or guessed before the pull request \
        is opened. An entry is reported if it has next to nothing in common with the title of \
        the pull request that it credits, and nearly the title of one that its release does not \
        cite. It is also reported if it came with a pull request that has a similar title, \
        and links to a nearby one that was never merged. Once released, that is only \
        information, since the link may credit a first attempt. An entry with several numbers is left \
        alone, and so is a number that may be an issue's.""",
        """
        ## Unreleased

        - Added a cache for parsed templates. (#37)
        """,
        "Offered: change the number.");
  }

  /** The title of a pull request with more entries than this describes none of them. */
  private static final int MAX_ENTRIES_OF_A_SMALL_CHANGE = 2;

  /** A number further off than this is that of an earlier attempt, and credits its author. */
  private static final int MAX_GUESSING_ERROR = 10;

  @Override
  public void check(Release release, Context context, Findings findings) {
    History history = context.facts().history().orElse(null);
    // A generator takes each note and its number from one pull request, whatever its title.
    if (history == null || release.isPreamble() || release.isKubernetesStyle()) {
      return;
    }
    ReleaseId id = release.isPending() ? null : release.id();
    Titles titles = context.cache().get("titles", history, () -> new Titles(history));
    for (Entry entry : release.entries()) {
      if (entry.citations().size() != 1) {
        continue;
      }
      int right =
          context
              .cache()
              .get(
                  "described number",
                  context.facts(),
                  List.of(release.name(), List.copyOf(entry.passages())),
                  () -> describedBy(CreditedPr.only(release, entry, context), id, titles, context));
      CreditedPr credited = right == 0 ? null : CreditedPr.only(release, entry, context);
      if (credited != null
          && countCiting(release, right) == 0
          && countCiting(release, credited.id().number()) <= MAX_ENTRIES_OF_A_SMALL_CHANGE) {
        // An unmerged number may be that of a first attempt, which a release rightly credits.
        boolean sure = id == null || history.pullRequest(credited.id()).isPresent();
        findings
            .report(
                credited.span(),
                message(credited, right, history),
                sure ? Severity.ERROR : Severity.INFORMATION)
            .fix(credited.renumbered(right));
      }
    }
  }

  /** The number that the entry should have, or 0 if git does not show that its own is wrong. */
  private static int describedBy(
      @Nullable CreditedPr credited, @Nullable ReleaseId id, Titles titles, Context context) {
    History history = context.facts().history().orElseThrow();
    if (credited == null || !history.isOurs(credited.id())) {
      return 0;
    }
    Entry entry = credited.entry();
    int cited = credited.id().number();
    EntryOrigin origin = context.facts().past().originOf(id, entry.head());
    if (origin != null && origin.pullRequest() == cited) {
      return 0;
    }
    Wording words = entry.head().wording();
    int cameWith =
        origin != null && titles.isAlike(origin.pullRequest(), words) ? origin.pullRequest() : 0;
    if (history.pullRequest(credited.id()).isPresent()) {
      if (!titles.isUnrelated(cited, words)) {
        return 0;
      }
      return cameWith > 0 ? cameWith : titles.nearlyOf(words, id, cited);
    }
    // A number that git does not know is usually an issue's, unless its link says otherwise.
    Target target = context.definitions().targetOf(credited.passage(), credited.reference());
    boolean linksToPull = target != null && target.page() == Target.Page.PULL;
    return linksToPull && Math.abs(cameWith - cited) <= MAX_GUESSING_ERROR ? cameWith : 0;
  }

  private static int countCiting(Release release, int number) {
    return CitedNumbers.entriesCiting(release, new int[] {number}).size();
  }

  private static String message(CreditedPr credited, int right, History history) {
    String title = history.pullRequest(credited.id()).map(PullRequest::title).orElse(null);
    return credited.reference().name()
        + (title == null
            ? " is not in the git history."
            : " has the title " + Findings.quote(title) + ".")
        + " Did you mean "
        + IntendedNumber.name(credited.reference(), right)
        + history
            .pullRequest(PrId.own(right))
            .map(PullRequest::title)
            .map(other -> ", " + Findings.quote(other))
            .orElse("")
        + "?";
  }
}
