package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Target;
import changelogls.text.Edit;
import java.util.List;

public final class PrIsIssue extends AbstractRule implements Rule.OnPassage {
  public PrIsIssue() {
    super(
        "pr-is-issue",
        Severity.WARNING,
        "A credit that links to a pull request, but whose number is an issue. Needs GitHub.",
        """
        Someone wrote the number of an issue instead of the pull request that closed it. The \
        rule does not report numbers without a link, links to `/issues/`, or links in the \
        middle of a sentence.""",
        """
        - Fixed a leak. ([#40](https://github.com/acme/app/pull/40))
        """,
        """
        Offered: link to the issue, or change the number to that of the pull request whose \
        title or note matches the text.""");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    Facts facts = context.facts();
    Credit credit = passage.credit();
    if (!facts.hasGitHub() || credit == null) {
      return;
    }
    for (Reference reference : credit.references()) {
      Target target = context.definitions().targetOf(passage, reference);
      PrId id = CreditedPr.idOf(passage, reference, context);
      if (target == null || target.page() != Target.Page.PULL || id == null) {
        continue;
      }
      if (facts.pullRequest(id).filter(pr -> pr.state() == PullRequest.State.ISSUE).isPresent()) {
        int right = IntendedNumber.of(context, List.of(passage), id);
        Findings.Details details =
            findings.report(
                reference.span(),
                reference.name()
                    + " is an issue, not a pull request. "
                    + (right == 0
                        ? "Credit the pull request that closed it, or link to the issue."
                        : "It should be #" + right + "."));
        if (right > 0) {
          details.fix(IntendedNumber.fix(reference, 0, right));
        }
        if (reference.target() != null) {
          details.fix(Fix.offered("Link to the issue", new Edit(target.routeSpan(), "issues")));
        }
      }
    }
  }
}
