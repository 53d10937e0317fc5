package changelogls.lint.rules;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Conventions;
import changelogls.model.Mention;
import changelogls.model.Passage;
import changelogls.model.Reference;
import changelogls.model.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;

final class ReferenceMalformed implements Rule.OnPassage {
  private static final About ABOUT =
      new About(
          "reference-malformed",
          Severity.ERROR,
          "A reference or credit whose Markdown or URL is broken.",
          """
          It shows as raw text or leads nowhere: `[#5] (url)`, `(#5)[url]`, a missing bracket, an \
          unclosed or empty target, a URL without `https://`, GitHub's `/pulls/5`, or a stray \
          parenthesis in the credit. On Forgejo and Gitea, `/pulls/5` is right.""",
          """
          - Fixed a leak. ([#5] (https://github.com/acme/app/pull/5))
          """,
          "Safe where there is only one reading; otherwise offered.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    boolean broken = false;
    for (int i = 0; i < passage.mentions().size(); i++) {
      Mention mention = passage.mentions().get(i);
      broken |= BrokenLinks.report(passage, mention, findings);
      checkUrl(passage, mention, findings);
    }
    // A broken link unbalances its credit, and mending the link mends both.
    if (!broken) {
      CreditParentheses.report(passage, findings);
    }
  }

  private static void checkUrl(Passage passage, Mention mention, Findings findings) {
    Target target = mention instanceof Reference reference ? reference.target() : null;
    if (target != null) {
      if (target.route().equals("pulls")
          && target.repository().isOnGitHub()
          && !target.repository().url().contains("//api.")) {
        findings
            .report(mention.span(), "GitHub shows a pull request at /pull/, not at /pulls/.")
            .fix(Fix.safe("Change to /pull/", new Edit(target.routeSpan(), "pull")));
      }
      return;
    }
    Link link = mention.link();
    if (link == null || link.form() != Link.Form.INLINE) {
      return;
    }
    String source = passage.source();
    Span url = link.target();
    if (url.length() == 0) {
      findings
          .report(
              mention.span(),
              "This link has no URL. Add one, or write the reference without brackets.")
          .fix(
              Fix.offeredInFile(
                  "Link it as the others are",
                  (changelog, span) -> relink(changelog, span, mention)));
    } else if (source.startsWith("(http", url.start()) && source.startsWith(")", url.end() - 1)) {
      findings
          .report(
              mention.span(), "Doubled parentheses break this link's URL. Remove the inner pair.")
          .fix(
              Fix.safe(
                  "Remove the inner parentheses",
                  new Edit(url, source.substring(url.start() + 1, url.end() - 1))));
    } else if (source.startsWith("github.com/", url.start())
        || source.startsWith("www.github.com/", url.start())) {
      findings
          .report(mention.span(), "Without https:// this link leads to a file in the repository.")
          .fix(Fix.safe("Add https://", Edit.insert(url.start(), "https://")));
    } else if (mention instanceof Reference reference
        && reference.number() > 0
        && lacksNumber(url.of(source))) {
      findings
          .report(
              mention.span(), "This URL lacks the number. End it with " + reference.number() + ".")
          .fix(
              Fix.offered(
                  "Add the number to the URL",
                  Edit.insert(url.end(), Integer.toString(reference.number()))));
    }
  }

  private static boolean lacksNumber(String url) {
    return url.endsWith("/pull/") || url.endsWith("/issues/") || url.endsWith("/merge_requests/");
  }

  private static List<Edit> relink(Changelog changelog, Span span, Mention mention) {
    Conventions conventions = changelog.conventions();
    Conventions.Template form = conventions.formFor(mention);
    String id = mention.id();
    return form.isBare() || id.equals("0") ? List.of() : form.write(changelog, span, id);
  }
}
