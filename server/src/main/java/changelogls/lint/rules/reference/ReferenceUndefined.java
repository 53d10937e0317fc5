package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.write.LinkEdits;

public final class ReferenceUndefined extends AbstractRule implements Rule.OnPassage {
  public ReferenceUndefined() {
    super(
        "reference-undefined",
        Severity.WARNING,
        "`[#12]` or `[@ada][]` with no definition, in a file that defines such labels.",
        """
        A definition is a line such as `[#12]: URL`. Without it, readers see brackets instead \
        of a link. The same goes for \
        `[the guide][]`, and for code in brackets in a file that defines such labels. Other \
        words in brackets, such as `[BUGFIX]`, are left alone.""",
        """
        - Fixed a crash [#12]
        - Fixed a hang [#11]

        [#11]: https://github.com/acme/app/pull/11
        """,
        "Offered: add a definition like the others, or remove the brackets around words.");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    Definitions definitions = context.definitions();
    if (definitions.isEmpty() || passage.holdsFailedDefinition()) {
      return;
    }
    for (int i = 0; i < passage.links().size(); i++) {
      checkText(passage, passage.links().get(i), definitions, findings);
    }
    for (int i = 0; i < passage.mentions().size(); i++) {
      Mention mention = passage.mentions().get(i);
      Link link = mention.link();
      Passage example = definitions.exampleFor(mention);
      if (link == null || link.hasUrl() || example == null || mention.id().equals("0")) {
        continue;
      }
      String label = link.target().of(passage.source());
      if (definitions.lacks(label) && !BrokenLinks.isFollowedByTarget(passage, link)) {
        findings
            .report(mention.span(), message(label))
            .fix(
                Fix.offeredInFile(
                    "Add the definition",
                    (changelog, span) -> LinkEdits.defineLike(changelog, example, label, mention)));
      }
    }
  }

  /** Checks the links that show no number or handle. Most brackets around words are no links. */
  private static void checkText(
      Passage passage, Link link, Definitions definitions, Findings findings) {
    String source = passage.source();
    int start = link.span().start();
    if (link.hasUrl()
        || passage.heading() != null
        || (start > 0 && " (\n".indexOf(source.charAt(start - 1)) < 0)) {
      return;
    }
    String label = link.target().of(source);
    boolean meantAsLink =
        link.form() == Link.Form.LABELLED
            ? source.startsWith("][]", link.text().end()) || isPhrase(link.text().of(source))
            : definitions.hasCodeLabels() && label.startsWith("`") && label.endsWith("`");
    if (meantAsLink
        && BrokenLinks.mentionOf(passage, link) == null
        && definitions.lacks(label)
        && !BrokenLinks.isFollowedByTarget(passage, link)) {
      findings
          .report(link.span(), message(label))
          .fix(Fix.offered("Remove the brackets", new Edit(link.span(), link.text().of(source))));
    }
  }

  /** Two tags such as [Core][Windows] look like a link's text and label, but a phrase is no tag. */
  private static boolean isPhrase(String text) {
    return text.startsWith("`") || (text.contains(" ") && Character.isLowerCase(text.charAt(0)));
  }

  private static String message(String label) {
    return Findings.quote("[" + label + "]")
        + " has no definition, so it does not show as a link. Add one.";
  }
}
