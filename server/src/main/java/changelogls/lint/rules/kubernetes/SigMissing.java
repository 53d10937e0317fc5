package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.lint.rules.pullrequest.IntendedNumber;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.text.Edit;
import java.util.List;

public final class SigMissing extends AbstractRule implements Rule.OnPassage {
  public SigMissing() {
    super(
        "sig-missing",
        Severity.INFORMATION,
        "A draft's entry without the SIG list that the draft's JSON has for it.",
        """
        The Kubernetes generator drops the SIG list from some notes that were edited. An entry \
        is not reported if its author or text matches another note in the JSON, because its \
        number may be wrong.""",
        """
        - Fixed a leak. (#41, @ada)
        """,
        """
        Automatic: `changelog-ls fix` and the editor's fix-all add the list. Saving does not, \
        because a draft may be missing a hundred lists.""");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    Facts facts = context.facts();
    Credit credit = passage.credit();
    if (!facts.hasDraft()
        || credit == null
        || passage.sigs() != null
        || !isWhole(credit, passage)) {
      return;
    }
    PrId id = CreditedPr.idOf(passage, credit.references().get(0), context);
    Draft.Note note = id == null ? null : facts.draftNote(id).orElse(null);
    if (id == null
        || note == null
        || credit.authors().stream().noneMatch(by -> by.name().equalsIgnoreCase(note.author()))) {
      return;
    }
    List<String> names =
        context.sigs().namesOf(facts.draft().orElseThrow().afterNextRun(note).sigs());
    if (!names.isEmpty() && IntendedNumber.of(context, List.of(passage), id) == 0) {
      String list = SigList.format(names);
      Edit edit = Edit.insert(credit.span().end(), " " + list);
      findings
          .report(credit.span(), "The JSON has " + list + " for this note. Add it.")
          .fix(new Fix("Add " + list, Fix.Safety.SAFE_ON_REQUEST, List.of(edit), null));
    }
  }

  /** Whether it is a complete {@code (#12, @ada)}, followed by at most a full stop. */
  private static boolean isWhole(Credit credit, Passage passage) {
    if (!credit.kubernetesForm() || credit.references().size() > 1) {
      return false;
    }
    int end = credit.span().end();
    String rest = passage.source().substring(end).strip();
    return end > credit.authors().get(credit.authors().size() - 1).span().end()
        && passage.source().charAt(end - 1) == ')'
        && (rest.isEmpty() || rest.equals("."));
  }
}
