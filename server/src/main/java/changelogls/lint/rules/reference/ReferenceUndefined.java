package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import java.util.List;
import java.util.Locale;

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
                    + " has no definition, so it is no link. Add one.")
            .fix(
                Fix.offeredInFile(
                    "Add the definition",
                    (changelog, span) -> define(changelog, label, mention, example)));
      }
    }
  }

  private static List<Edit> define(
      Changelog changelog, String label, Mention mention, Passage example) {
    Mention model = example.mentions().get(0);
    String url = example.links().get(0).target().of(example.source());
    int id = url.toLowerCase(Locale.ROOT).lastIndexOf(model.id().toLowerCase(Locale.ROOT));
    if (id < 0) {
      return List.of();
    }
    String start = url.substring(0, id);
    if (mention instanceof Reference reference
        && reference.project() != null
        && model instanceof Reference known
        && known.target() != null) {
      Repository repository = known.target().repository();
      start = start.replace(repository.url(), repository.site() + "/" + reference.project());
    }
    return List.of(Definitions.add(changelog, example, "[" + label + "]: " + start + mention.id()));
  }
}
