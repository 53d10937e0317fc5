package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;

public final class ReferenceMalformed extends AbstractRule implements Rule.OnPassage {
  public ReferenceMalformed() {
    super(
        "reference-malformed",
        Severity.ERROR,
        "A link, a link definition or a credit whose Markdown or URL is broken.",
        """
        A broken link shows as raw text, or leads nowhere. The rule finds `[#5] (url)`, \
        `(#5)[url]`, `([#5])(url)`, a \
        missing bracket, an unclosed or empty target, a mistyped GitHub URL, GitHub's `/pulls/5`, or a stray \
        parenthesis in the credit. On Forgejo and Gitea, `/pulls/5` is right. A link definition \
        does not work if its punctuation is wrong, or if there is no blank line between it and \
        the text above. That breaks the definitions directly below it too, but only the first \
        is reported.""",
        """
        - Fixed a leak. ([#5] (https://github.com/acme/app/pull/5))
        """,
        """
        Automatic if the fault is in an entry's credit, can be repaired in only one way, and \
        the repair \
        leaves the credit complete. In prose and in half-typed text the repair is only offered.""");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    if (passage.holdsFailedDefinition() && FailedDefinitions.report(passage, findings)) {
      return;
    }
    int earlier = findings.count();
    boolean broken =
        BrokenLinks.report(passage, context.definitions(), findings)
            || (!passage.oddities().isEmpty() && StrayBrackets.report(passage, findings));
    for (int i = 0; i < passage.mentions().size(); i++) {
      checkUrl(passage, passage.mentions().get(i), findings);
    }
    // A broken link unbalances its credit, and mending the link mends both.
    if (!broken) {
      CreditParentheses.report(passage, context.definitions(), findings);
    }
    if (findings.count() > earlier) {
      CreditRepairs.offerUnproven(passage, findings.since(earlier), context.definitions());
    }
  }

  private static void checkUrl(Passage passage, Mention mention, Findings findings) {
    Link link = mention.link();
    Target target = mention instanceof Reference reference ? reference.target() : null;
    if (link != null && target != null) {
      checkRoute(passage, mention, link, target, findings);
    } else if (link != null
        && link.form() == Link.Form.INLINE
        && !(mention instanceof Handle handle && handle.profileLogin() != null)) {
      MistypedUrls.report(passage, mention, link, findings);
    }
  }

  private static void checkRoute(
      Passage passage, Mention mention, Link link, Target target, Findings findings) {
    Repository repository = target.repository();
    if (target.route().equals("pulls")
        && repository.isOnGitHub()
        && !repository.url().contains("//api.")) {
      findings
          .report(mention.span(), "GitHub shows a pull request at /pull/, not at /pulls/.")
          .fix(Fix.safe("Change to /pull/", new Edit(target.routeSpan(), "pull")));
    } else if (link.form() == Link.Form.INLINE
        && link.text().length() <= 1
        && target.number() > 0
        && "#".contains(link.text().of(passage.source()))) {
      String name = ((Reference) mention).name();
      findings
          .report(mention.span(), "This link shows no number. Write " + name + " in its brackets.")
          .fix(Fix.offered("Show " + name, new Edit(link.text(), name)));
    }
  }
}
