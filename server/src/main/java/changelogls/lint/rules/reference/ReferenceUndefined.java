package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.syntax.Link;
import changelogls.write.LinkEdits;

public final class ReferenceUndefined implements Rule.OnPassage {
  private static final About ABOUT =
      new About(
          "reference-undefined",
          Severity.WARNING,
          "`[#12]` or `[@ada][]` with no definition, in a file that defines such labels.",
          "Without its definition it shows as brackets, not as a link.",
          """
          - Fixed a crash [#12]
          - Fixed a hang [#11]

          [#11]: https://github.com/acme/app/pull/11
          """,
          "Offered: add a definition like the others.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    Definitions definitions = context.definitions();
    for (int i = 0; !definitions.isEmpty() && i < passage.mentions().size(); i++) {
      Mention mention = passage.mentions().get(i);
      Link link = mention.link();
      Passage example = definitions.exampleFor(mention);
      if (link == null || link.hasUrl() || example == null || mention.id().equals("0")) {
        continue;
      }
      String label = link.target().of(passage.source());
      if (definitions.find(label) == null && !BrokenLinks.isFollowedByTarget(passage, mention)) {
        findings
            .report(
                mention.span(),
                Findings.quote("[" + label + "]")
                    + " has no definition, so it does not show as a link. Add one.")
            .fix(
                Fix.offeredInFile(
                    "Add the definition",
                    (changelog, span) -> LinkEdits.defineLike(changelog, example, label, mention)));
      }
    }
  }
}
