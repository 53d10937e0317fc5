package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;

public final class ReferencePlaceholder extends AbstractRule implements Rule.OnPassage {
  public ReferencePlaceholder() {
    super(
        "reference-placeholder",
        Severity.WARNING,
        "A placeholder such as `#XXXX`, `#PR_NUMBER`, `#TBD`, `#0` or `/pull/NNN` in place of a number.",
        """
        The entry was written before its PR had a number, and nobody came back. Or a \
        generator found no commit, and wrote `[undefined]`. In running \
        text, `#0` and `#PR` can mean other things, and are left alone.""",
        """
        - Added export. (#XXXX)
        """,
        "None.");
  }

  private static final String UNDEFINED = "undefined";

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    for (int i = 0; i < passage.references().size(); i++) {
      Reference reference = passage.references().get(i);
      Shown shown = reference.shown();
      Target target = reference.target();
      if (shown != null
          && shown.number() == 0
          && !shown.sigil().isEmpty()
          && standsForANumber(passage, reference, shown)) {
        findings.report(reference.span(), message(shown.sigil() + shown.id()));
      } else if (target != null && target.isPlaceholder()) {
        findings.report(reference.span(), message("/" + target.route() + "/" + target.id()));
      }
    }
    for (int i = 0; i < passage.links().size(); i++) {
      Link link = passage.links().get(i);
      if (isUndefined(passage, link, context.definitions())) {
        findings.report(
            link.span(), "A generator wrote \"undefined\" here. Put in the commit, or remove it.");
      }
    }
  }

  /** A link to the word's meaning is no stand-in, and neither is the word within a sentence. */
  private static boolean isUndefined(Passage passage, Link link, Definitions definitions) {
    String source = passage.source();
    if (link.text().length() != UNDEFINED.length()
        || !source.startsWith(UNDEFINED, link.text().start())) {
      return false;
    }
    String url = definitions.urlOf(passage, link);
    return url != null
        ? url.endsWith("/commit/" + UNDEFINED)
        : source.startsWith("dependencies ", link.span().start() - "dependencies ".length())
            || source.startsWith("([", link.span().start() - 1);
  }

  private static boolean standsForANumber(Passage passage, Reference reference, Shown shown) {
    Link link = reference.link();
    if (link != null) {
      // [#id](#id) is a link within the page.
      return reference.target() != null
          || !link.hasUrl()
          || !passage.source().startsWith("#", link.target().start());
    }
    String id = shown.id();
    boolean colour = id.startsWith("000") && (id.length() == 3 || id.length() >= 6);
    boolean unmistakable =
        id.contains("XX")
            || id.equalsIgnoreCase("TBD")
            || id.startsWith("NNN")
            || id.equals("???")
            || id.equals("????")
            || Ids.namesANumber(id);
    Credit credit = passage.credit();
    boolean credited =
        credit != null && credit.span().contains(reference.span()) && credit.parenthesised();
    return !colour && (unmistakable || credited);
  }

  private static String message(String placeholder) {
    return placeholder + " is a placeholder. Put in the real number.";
  }
}
