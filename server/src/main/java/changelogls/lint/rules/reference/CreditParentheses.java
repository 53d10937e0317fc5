package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** For {@link ReferenceMalformed}: a credit whose parentheses do not pair. */
final class CreditParentheses {
  private CreditParentheses() {}

  static void report(Passage passage, Definitions definitions, Findings findings) {
    Credit credit = passage.credit();
    if (credit == null || reportUnlinked(passage, credit, definitions, findings)) {
      return;
    }
    String source = passage.source();
    List<Integer> unclosed = new ArrayList<>(2);
    List<Integer> closers = new ArrayList<>(2);
    int stray = 0;
    int at = credit.span().start();
    for (int i = 0; i <= passage.mentions().size(); i++) {
      Span next =
          i < passage.mentions().size()
              ? passage.mentions().get(i).span()
              : new Span(source.length(), source.length());
      for (; at < Math.min(next.start(), credit.span().end()); at++) {
        if (source.charAt(at) == '(') {
          unclosed.add(at);
        } else if (source.charAt(at) == ')' && !(unclosed.isEmpty() && endsSmile(source, at))) {
          closers.add(at);
          if (unclosed.isEmpty()) {
            stray++;
          } else {
            unclosed.remove(unclosed.size() - 1);
          }
        }
      }
      at = Math.max(at, next.end());
    }
    if (!unclosed.isEmpty()) {
      reportUnclosed(passage, credit, unclosed, findings);
    } else if (stray > 0 && stray > openBefore(passage, credit.span().start())) {
      reportStray(credit, closers, findings);
    } else if (stray == 1) {
      reportNested(passage, credit.span().start(), findings);
    } else if (stray == 0 && credit.parenthesised()) {
      reportUnclosedBefore(passage, credit, findings);
    }
  }

  /**
   * In "([#5](url), [@ada]" the writer has stopped before the handle's URL, so closing the
   * parenthesis would mend nothing. Where labels are defined, reference-undefined says this.
   */
  private static boolean reportUnlinked(
      Passage passage, Credit credit, Definitions definitions, Findings findings) {
    Link number = credit.references().get(0).link();
    if (!credit.kubernetesForm() || number == null || number.form() != Link.Form.INLINE) {
      return false;
    }
    Handle author = credit.authors().get(credit.authors().size() - 1);
    if (!CreditRepairs.lacksTarget(passage, author, definitions)
        || (!definitions.isEmpty() && definitions.exampleFor(author) != null)) {
      return false;
    }
    findings.report(
        author.span(),
        "This link has no URL. Add the profile's URL in parentheses, or remove the brackets.");
    return true;
  }

  /** In "(#1, (#2))" the second reference was pasted into the list with its own parentheses. */
  private static void reportNested(Passage passage, int open, Findings findings) {
    String source = passage.source();
    if (source.startsWith(", (", open - 2)
        && passage.mentionAt(open - 2) instanceof Reference
        && passage.mentionAt(open + 1) instanceof Reference inner
        && !inner.isCommit()
        && source.startsWith("))", inner.span().end())) {
      Span span = new Span(open, inner.span().end() + 1);
      findings
          .report(span, "This reference is already inside parentheses. Remove the inner pair.")
          .fix(Fix.offered("Remove the inner pair", new Edit(span, inner.span().of(source))));
    }
  }

  private static boolean endsSmile(String source, int parenthesis) {
    return ":;-=^".indexOf(source.charAt(parenthesis - 1)) >= 0;
  }

  /** In "(#12 (abc1234)", the group before the credit is the one that lacks its end. */
  private static void reportUnclosedBefore(Passage passage, Credit credit, Findings findings) {
    String source = passage.source();
    int end = Lines.trimmedEnd(source, 0, credit.span().start());
    Mention before = passage.mentionAt(end);
    if (before != null
        && before.span().end() == end
        && source.startsWith("(", before.span().start() - 1)
        && source.indexOf(')', credit.span().end()) < 0) {
      findings
          .report(new Span(before.span().start() - 1, end), "This parenthesis is never closed.")
          .fix(Fix.offered("Close it", Edit.insert(end, ")")));
    }
  }

  private static void reportUnclosed(
      Passage passage, Credit credit, List<Integer> unclosed, Findings findings) {
    Span span = credit.span();
    int open = unclosed.get(0);
    boolean doubled = passage.source().startsWith("((", open);
    Fix fix =
        doubled
            ? Fix.safe("Remove the extra (", Edit.delete(new Span(open, open + 1)))
            : Fix.safe("Add the missing )", Edit.insert(span.end(), ")"));
    // With a bare handle that may be half typed, or with more than a SIG list after it, the
    // credit's end is not certain.
    SigList sigs = passage.sigs();
    String rest =
        passage
            .source()
            .substring(
                span.end(), sigs == null ? passage.block().text().end() : sigs.span().start())
            .strip();
    boolean complete =
        credit.kubernetesForm()
            && (rest.equals(".")
                || (rest.isEmpty() && (sigs != null || credit.authors().get(0).link() != null)));
    findings
        .report(
            span, "A parenthesis around this reference is never closed. Close it, or remove it.")
        .fix(
            fix.safeOnlyIf(
                complete
                    && unclosed.size() == 1
                    && open == span.start()
                    && credit.references().size() == 1));
  }

  private static void reportStray(Credit credit, List<Integer> closers, Findings findings) {
    Span span = credit.span();
    if (!credit.parenthesised()) {
      if (!credit.authors().isEmpty()
          && credit.references().get(0).span().start() == span.start()) {
        findings
            .report(
                span, "This closing parenthesis has no opening one. Add it before the reference.")
            .fix(Fix.offered("Add the missing (", Edit.insert(span.start(), "(")));
      }
      return;
    }
    // In "(#1), @ada)" the first closes too early; in "(#1, @ada))" either may go.
    int stray = closers.get(0);
    boolean oneGroup =
        closers.size() == 2
            && credit.references().size() == 1
            && (stray == credit.references().get(0).span().end() || stray + 1 == closers.get(1));
    findings
        .report(span, "There is one closing parenthesis too many here. Remove it.")
        .fix(
            Fix.safe("Remove the stray )", Edit.delete(new Span(stray, stray + 1)))
                .safeOnlyIf(oneGroup && credit.kubernetesForm()));
  }

  /** How many parentheses the prose leaves open, which the credit's may be there to close. */
  private static int openBefore(Passage passage, int end) {
    int depth = 0;
    int literal = 0;
    for (int at = 0; at < end; at++) {
      if (literal < passage.literals().size() && passage.literals().get(literal).start() == at) {
        at = passage.literals().get(literal++).end() - 1;
        continue;
      }
      char c = passage.source().charAt(at);
      depth = c == '(' ? depth + 1 : c == ')' ? Math.max(0, depth - 1) : depth;
    }
    return depth;
  }
}
