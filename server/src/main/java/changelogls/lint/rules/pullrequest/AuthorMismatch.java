package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.Author;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

public final class AuthorMismatch extends AbstractRule implements Rule.OnRelease {
  public AuthorMismatch() {
    super(
        "author-mismatch",
        Severity.WARNING,
        "A credit that names someone other than the pull request's author. Needs GitHub or a"
            + " draft's JSON.",
        """
        Either the handle or the number is wrong. Only the forms `(#12, @ada)` and `by @ada in \
        #12` are taken to name the author. The rule does not report cherry-picks, pull \
        requests opened by bots, a person who is thanked, a credit that names the author among \
        others, or the author's old login as the commit has it.""",
        """
        - Fixed a leak. (#41, @someone-else) [SIG Node]
        """,
        """
        Offered: credit the real author, or change the number to that of the pull request \
        whose title or note matches the text.""");
  }

  private static final List<String> OTHER_ROLES =
      List.of("reported", "found", "suggested", "requested", "reviewed", "inspired", "discovered");

  @Override
  public void check(Release release, Context context, Findings findings) {
    Facts facts = context.facts();
    if (!facts.hasGitHub() && !facts.hasDraft()) {
      return;
    }
    Map<Integer, String> byNumber = context.cache().get("logins", facts, () -> loginsIn(facts));
    Set<Integer> contested = null;
    for (Entry entry : release.entries()) {
      Credit credit = entry.credit();
      if (credit == null || credit.authors().isEmpty() || credit.references().size() > 1) {
        continue;
      }
      String login = byNumber.get(credit.references().get(0).number());
      if (login != null && !login.equalsIgnoreCase(credit.authors().get(0).name())) {
        contested = contested != null ? contested : CitedNumbers.contestedIn(release);
        CreditedPr credited = CreditedPr.only(release, entry, context);
        if (credited != null && !contested.contains(credited.id().number())) {
          check(credited, credit, context, findings);
        }
      }
    }
  }

  private static void check(
      CreditedPr credited, Credit credit, Context context, Findings findings) {
    Facts facts = context.facts();
    PullRequest pr = facts.pullRequest(credited.id()).filter(AuthorMismatch::isJudged).orElse(null);
    String login = pr == null ? null : pr.author().login();
    String source = credited.passage().source();
    if (login == null
        || !namesTheAuthor(credit, source)
        || credit.authors().stream().anyMatch(by -> isExcused(by, login, credited, facts))) {
      return;
    }
    int right = credited.rightNumber(context);
    if (right > 0 && facts.hasDraft()) {
      // The number is what is wrong, and draft-drift says so.
      return;
    }
    Handle handle = credit.authors().get(0);
    Findings.Details details =
        findings.report(
            handle.span().shift(credited.origin()),
            credited.reference().name()
                + " is by @"
                + login
                + ", not @"
                + handle.name()
                + (right > 0
                    ? ". The number should be #" + right + "."
                    : ". Correct the handle or the number."));
    if (right > 0) {
      details.fix(credited.renumbered(right));
    }
    Link link = handle.link();
    Span profile = handle.profileLogin();
    List<Edit> edits = new ArrayList<>();
    edits.add(new Edit(handle.nameSpan(), login).shift(credited.origin()));
    if (profile != null) {
      edits.add(new Edit(profile, login).shift(credited.origin()));
    } else if (link != null && link.hasUrl()) {
      Span url = link.target();
      String moved = url.of(source).replace("/" + handle.name(), "/" + login);
      edits.add(new Edit(url, moved).shift(credited.origin()));
    }
    details.fix(Fix.offered("Credit @" + login, edits));
  }

  private static boolean isExcused(Handle handle, String login, CreditedPr credited, Facts facts) {
    String name = handle.name();
    Span profile = handle.profileLogin();
    PrId id = credited.id();
    return name.equalsIgnoreCase(login)
        || handle.isBot()
        // A link that leads to someone else is reported by handle-mismatch.
        || (profile != null && !name.equalsIgnoreCase(profile.of(credited.passage().source())))
        || facts.draftNote(id).filter(note -> name.equalsIgnoreCase(note.author())).isPresent()
        || facts
            .history()
            .flatMap(history -> history.pullRequest(id))
            .filter(committed -> name.equalsIgnoreCase(committed.author().login()))
            .isPresent();
  }

  private static boolean namesTheAuthor(Credit credit, String source) {
    int start = credit.authors().get(0).span().start();
    String before = source.substring(Math.max(0, start - 20), start).toLowerCase(Locale.ROOT);
    boolean by =
        before.endsWith(" by ")
            && OTHER_ROLES.stream().noneMatch(role -> before.endsWith(role + " by "));
    return (by || credit.kubernetesForm()) && !before.contains("thanks");
  }

  private static boolean isJudged(PullRequest pr) {
    Author author = pr.author();
    String login = author.login();
    return author.certainty() == Author.Certainty.CERTAIN
        && login != null
        && Handle.hasOnlyLoginChars(login)
        && !author.bot()
        && !pr.cherryPick()
        && pr.state() != PullRequest.State.ISSUE;
  }

  /** Each number's author, in whatever repository, so that correct credits are skipped quickly. */
  private static Map<Integer, String> loginsIn(Facts facts) {
    Map<Integer, String> byNumber = new HashMap<>();
    Stream.concat(
            facts.draft().stream()
                .flatMap(draft -> draft.notes().values().stream())
                .map(Draft.Note::asPullRequest),
            facts.foundOnGitHub().stream())
        .filter(AuthorMismatch::isJudged)
        .forEach(
            pr ->
                byNumber.merge(
                    pr.number(),
                    Objects.requireNonNull(pr.author().login()),
                    (one, other) -> one.equals(other) ? one : ""));
    return byNumber;
  }
}
