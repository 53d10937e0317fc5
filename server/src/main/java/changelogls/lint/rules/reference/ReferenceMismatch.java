package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Citations;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.IntendedNumber;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.model.release.ReleaseLink;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public final class ReferenceMismatch extends AbstractRule
    implements Rule.OnPassage, Rule.OnRelease {
  public ReferenceMismatch() {
    super(
        "reference-mismatch",
        Severity.ERROR,
        "A link that shows one number, repository, commit or range and leads to another.",
        """
        This happens when someone copies a line and changes only half of the link. Link \
        definitions are \
        checked too. If a release shows the same other repository name three times or more, the \
        rule assumes that the repository was renamed. A short name, such as `k/k` for \
        `kubernetes/kubernetes`, is accepted.""",
        """
        - Fixed a leak. ([#41](https://github.com/acme/app/pull/14))
        """,
        "Offered: correct the text, or correct the URL. If git, GitHub or a draft's JSON shows which is right, that fix comes first. Neither is automatic, because either side may be right.");
  }

  private static final int MIN_USES_OF_AN_OLD_NAME = 3;

  private record OtherProject(int origin, Span span, Shown shown, Target target) {}

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    for (int i = 0; i < passage.references().size(); i++) {
      Reference reference = passage.references().get(i);
      Shown shown = reference.shown();
      Target target = reference.target();
      if (shown != null && target != null) {
        checkId(passage, reference, shown, target, context, findings);
      } else if (shown != null) {
        checkLabel(passage, reference, shown, context, findings);
      }
    }
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Map<String, List<OtherProject>> byPair = new LinkedHashMap<>();
    Passages passages = release.passages();
    for (int i = 0; i < passages.size(); i++) {
      List<Reference> references = passages.get(i).references();
      for (int r = 0; r < references.size(); r++) {
        Shown shown = references.get(r).shown();
        Target target = references.get(r).target();
        if (shown != null && target != null && showsOtherProject(shown, target)) {
          byPair
              .computeIfAbsent(shown.project() + " " + target.project(), pair -> new ArrayList<>())
              .add(new OtherProject(passages.start(i), references.get(r).span(), shown, target));
        }
      }
    }
    for (List<OtherProject> links : byPair.values()) {
      if (links.size() < MIN_USES_OF_AN_OLD_NAME) {
        links.forEach(link -> reportProject(link, findings));
      }
    }
  }

  private static void checkId(
      Passage passage,
      Reference reference,
      Shown shown,
      Target target,
      Context context,
      Findings findings) {
    if (agree(shown, target)) {
      return;
    }
    String id = target.page() == Target.Page.COMMIT ? shortened(target.id(), shown) : target.id();
    String ours = shown.sigil() + shown.id();
    String theirs = shown.sigil() + id;
    Fix show = Fix.offered("Show " + theirs, new Edit(shown.idSpan(), id));
    Fix link = Fix.offered("Link to " + ours, new Edit(target.idSpan(), shown.id()));
    int right = rightNumber(passage, reference, shown, context);
    boolean shownIsRight = right > 0 && right == shown.number();
    String message =
        right == 0
            ? message(ours, theirs)
            : message(ours, theirs, "It should be " + (shownIsRight ? ours : theirs) + ".");
    findings
        .report(reference.span(), message)
        .fix(shownIsRight ? link : show)
        .fix(shownIsRight ? show : link);
  }

  private static int rightNumber(
      Passage passage, Reference reference, Shown shown, Context context) {
    Facts facts = context.facts();
    PrId linked =
        facts.equals(Facts.NONE)
            ? null
            : Citations.idOf(passage, reference, context.definitions(), facts);
    return linked == null
        ? 0
        : IntendedNumber.between(
            facts, passage, linked, new PrId(linked.repository(), shown.number()));
  }

  private static void reportProject(OtherProject link, Findings findings) {
    Shown shown = link.shown;
    Repository linked = link.target.repository();
    String url = linked.site() + "/" + shown.qualifier();
    findings
        .report(link.span.shift(link.origin), message(shown.qualifier(), linked.path()))
        .fix(
            Fix.offered(
                "Show " + linked.path(),
                new Edit(shown.qualifierSpan(), linked.path()).shift(link.origin)))
        .fix(
            Fix.offered(
                "Link to " + shown.qualifier(),
                new Edit(link.target.repositorySpan(), url).shift(link.origin)));
  }

  private static boolean showsOtherProject(Shown shown, Target target) {
    String project = shown.project();
    return project != null
        && target.project() != null
        && !isShortFor(project, target.project())
        && !target.repository().id().endsWith("/" + project)
        && !target.repository().id().equals(project);
  }

  /** People write k/k for kubernetes/kubernetes, and k-sigs/kind for kubernetes-sigs/kind. */
  private static boolean isShortFor(String shown, String linked) {
    String[] ours = shown.split("/", 2);
    String[] theirs = linked.split("/", 2);
    if (theirs.length < 2) {
      return false;
    }
    boolean shortOwner =
        ours[0].charAt(0) == linked.charAt(0) && 2 * ours[0].length() <= theirs[0].length();
    return (shortOwner || ours[0].equals(theirs[0]))
        && (ours[1].equals(theirs[1]) || (ours[1].length() == 1 && theirs[1].startsWith(ours[1])));
  }

  /** {@code [#41][pr-14]}. Where text and label are one, the definition is what is wrong. */
  private static void checkLabel(
      Passage passage, Reference reference, Shown shown, Context context, Findings findings) {
    Link link = reference.link();
    if (link == null || link.hasUrl() || link.target().start() == link.text().start()) {
      return;
    }
    Target target = context.definitions().targetOf(passage, reference);
    if (target != null && !agree(shown, target)) {
      findings
          .report(
              reference.span(), message(shown.sigil() + shown.id(), shown.sigil() + target.id()))
          .fix(
              Fix.offered(
                  "Show " + shown.sigil() + target.id(), new Edit(shown.idSpan(), target.id())));
    }
  }

  private static boolean agree(Shown shown, Target target) {
    boolean plain = shown.sigil().isEmpty();
    return switch (target.page()) {
      case PULL, ISSUE ->
          shown.number() == target.number() || shown.number() == 0 || target.number() == 0;
      case COMMIT ->
          !plain
              || target
                  .id()
                  .regionMatches(
                      true, 0, shown.id(), 0, Math.min(target.id().length(), shown.id().length()));
      case COMPARE -> !plain || sameRange(shown.id(), target.id());
    };
  }

  /** A shown range may leave out a tag's prefix, or the end of a hash. */
  private static boolean sameRange(String shown, String linked) {
    String[] ours = shown.split("\\.{2,3}", -1);
    String[] theirs = ReleaseLink.unescaped(linked).split("\\.{2,3}", -1);
    for (int i = 0; i < 2 && ours.length == 2 && theirs.length == 2; i++) {
      boolean hash = Ids.isHash(ours[i]) && theirs[i].startsWith(ours[i]);
      if (!hash && !theirs[i].endsWith(ours[i]) && !ours[i].endsWith(theirs[i])) {
        return false;
      }
    }
    return true;
  }

  private static String shortened(String hash, Shown shown) {
    return hash.substring(0, Math.min(hash.length(), shown.id().length()));
  }

  private static String message(String shown, String linked) {
    return message(shown, linked, "Correct one of them.");
  }

  private static String message(String shown, String linked, String advice) {
    return "The link shows " + shown + " but leads to " + linked + ". " + advice;
  }
}
