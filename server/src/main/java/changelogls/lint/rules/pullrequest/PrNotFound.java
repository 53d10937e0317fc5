package changelogls.lint.rules.pullrequest;

import changelogls.config.Severity;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.model.Passage;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Target;
import changelogls.syntax.Block;
import java.util.List;

public final class PrNotFound extends AbstractRule implements Rule.OnPassage {
  public PrNotFound() {
    super(
        "pr-not-found",
        Severity.WARNING,
        "A pull request that does not exist. Needs GitHub.",
        """
        The number is mistyped, or belongs to another repository. The rule does not report \
        links to issues, or numbers without a link in the middle of a sentence, because an \
        issue may have been moved or turned into a discussion.""",
        """
        - Fixed a leak. ([#41000](https://github.com/acme/app/pull/41000))
        """,
        """
        Offered: change the number to that of the pull request whose title or note matches the \
        text, or remove the entry.""");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    Facts facts = context.facts();
    if (!facts.hasGitHub() || passage.kind() == Block.Kind.DEFINITION) {
      return;
    }
    Credit credit = passage.credit();
    for (Reference reference : passage.references()) {
      PrId id = CreditedPr.idOf(passage, reference, context);
      if (id == null || facts.existence(id) != Facts.Existence.MISSING) {
        continue;
      }
      Target target = context.definitions().targetOf(passage, reference);
      boolean credited = credit != null && credit.span().contains(reference.span());
      if (target != null
          ? target.page() == Target.Page.PULL
          : credited || CreditedPr.isSetApart(passage, reference)) {
        int right = IntendedNumber.of(context, List.of(passage), id);
        Findings.Details details =
            findings.report(
                reference.span(),
                "GitHub has no pull request or issue "
                    + reference.name()
                    + (right == 0 ? ". Correct the number." : ". It should be #" + right + "."));
        if (right > 0) {
          details.fix(IntendedNumber.fix(reference, 0, right));
        }
        if (credited) {
          details.fix(EntryFixes.REMOVE);
        }
      }
    }
  }
}
