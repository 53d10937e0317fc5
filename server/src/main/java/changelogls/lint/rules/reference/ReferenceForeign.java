package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.facts.PrId;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.text.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

public final class ReferenceForeign extends AbstractRule implements Rule.OnRelease, Rule.OnFile {
  public ReferenceForeign() {
    super(
        "reference-foreign",
        Severity.WARNING,
        "A plain `#12` that links to a different repository than the entries around it do.",
        """
        It is usually a link to the author's fork, or a typo. These are not reported: links in \
        prose, other projects' issues, their pull requests if the number is unlike those around it, \
        `owner/repo#N`, links to the changelog's own repository, \
        and the old releases of a renamed repository.""",
        """
        - Fixed a leak. ([#5](https://github.com/acme/app/pull/5))
        - Fixed a race. ([#6](https://github.com/bo/app/pull/6))
        - Fixed a hang. ([#7](https://github.com/acme/app/pull/7))
        """,
        "Offered: link to the same repository as the other entries, or show the other repository's name.");
  }

  /** With fewer credited links than this, a release has no majority of its own. */
  private static final int QUORUM = 3;

  /** One release's numbers seldom lie further apart than ten, or a tenth in an older project. */
  private static final int NEAR = 10;

  private static final Set<String> LINKING_WORDS =
      Set.of(
          "see",
          "see:",
          "of",
          "to",
          "from",
          "for",
          "with",
          "include",
          "includes",
          "including",
          "fix",
          "fixes",
          "upstream",
          "and",
          "also",
          "issue");

  private record Credited(Entry entry, Reference reference, Shown shown, Target target) {}

  @Override
  public void check(Release release, Context context, Findings findings) {
    if (hasSeveralRepositories(release)) {
      List<Credited> credited = credited(release, Integer.MAX_VALUE);
      if (credited.size() >= QUORUM) {
        report(credited, credited, 0, context, findings);
      }
    }
  }

  /**
   * A contribution often starts a release, so the first with links borrows neighbours from below.
   */
  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    List<Release> releases = changelog.releases();
    int top = releases.get(0).isPreamble() ? 1 : 0;
    List<Credited> own = credited(releases.get(top), QUORUM);
    if (own.isEmpty() && releases.get(top).isPending() && top + 1 < releases.size()) {
      own = credited(releases.get(++top), QUORUM);
    }
    if (own.isEmpty() || own.size() >= QUORUM) {
      return;
    }
    List<Credited> neighbours = new ArrayList<>(own);
    for (int i = top + 1; i < Math.min(releases.size(), top + 1 + QUORUM); i++) {
      neighbours.addAll(credited(releases.get(i), QUORUM));
    }
    // After a move, the release's own compare link already has the new address.
    String url = releases.get(top).url(context.definitions());
    Repository home = url == null ? null : Repository.ofReleasePage(url);
    own.removeIf(link -> home != null && home.sameAs(link.target.repository()));
    report(own, neighbours, changelog.start(top), context, findings);
  }

  private static void report(
      List<Credited> links,
      List<Credited> neighbours,
      int origin,
      Context context,
      Findings findings) {
    Map<String, Integer> counts = new HashMap<>();
    Repository usual = neighbours.get(0).target.repository();
    for (Credited neighbour : neighbours) {
      Repository repository = neighbour.target.repository();
      if (counts.merge(repository.id(), 1, Integer::sum) > counts.getOrDefault(usual.id(), 0)) {
        usual = repository;
      }
    }
    int usualCount = counts.getOrDefault(usual.id(), 0);
    for (Credited link : links) {
      Repository repository = link.target.repository();
      int count = counts.getOrDefault(repository.id(), 0);
      // Many links to one other repository are a habit, not a slip.
      if (count <= 2
          && usualCount >= 2 * count
          && !repository.sameAs(usual)
          && isSuspect(link, usual, neighbours)
          && !isOwn(link.target, context)) {
        int at = origin + link.entry.originOf(link.reference);
        findings
            .report(
                link.reference.span().shift(at),
                link.reference.name()
                    + " leads to "
                    + repository.path()
                    + ", but the entries around it link to "
                    + usual.path()
                    + ". Correct the URL, or show the repository's name.")
            .fix(
                Fix.offered(
                    "Link to " + usual.path(),
                    new Edit(link.target.repositorySpan(), usual.url()).shift(at)))
            .fix(
                Fix.offered(
                    "Show as " + repository.path() + link.reference.name(),
                    Edit.insert(at + link.shown.span().start(), repository.path())));
      }
    }
  }

  /** Whether the settings or git show that it leads to this project, by any of its addresses. */
  private static boolean isOwn(Target target, Context context) {
    String setting = context.settings().repository();
    PrId id = new PrId(target.repository().id(), target.number());
    return (setting != null && Repository.named(setting).sameAs(target.repository()))
        || context.facts().history().filter(history -> history.isOurs(id)).isPresent();
  }

  /**
   * An issue may well lie in another project, and so may a pull request that is nested under an
   * entry, or whose number is unlike those around it. None is likely to lie in a fork of this one.
   */
  private static boolean isSuspect(Credited link, Repository usual, List<Credited> neighbours) {
    return link.target.repository().isNamedLike(usual)
        || (link.target.page() == Target.Page.PULL
            && link.entry.parent() == null
            && neighbours.stream()
                .map(Credited::target)
                .filter(other -> other.repository().sameAs(usual))
                .anyMatch(other -> isNear(link.target.number(), other.number())));
  }

  private static boolean isNear(int number, int other) {
    return Math.abs(number - other) <= Math.max(NEAR, other / NEAR);
  }

  private static boolean hasSeveralRepositories(Release release) {
    Repository first = null;
    for (Entry entry : release.entries()) {
      for (int i = 0; i < entry.citations().size(); i++) {
        Target target = entry.citations().get(i).target();
        if (target != null && first != null && !first.sameAs(target.repository())) {
          return true;
        }
        first = first == null && target != null ? target.repository() : first;
      }
    }
    return false;
  }

  private static List<Credited> credited(Release release, int most) {
    List<Credited> credited = new ArrayList<>();
    for (int i = 0; i < release.entries().size() && credited.size() < most; i++) {
      Entry entry = release.entries().get(i);
      for (int c = 0; c < entry.citations().size(); c++) {
        Reference reference = entry.citations().get(c);
        Shown shown = reference.shown();
        Target target = reference.target();
        if (shown != null
            && shown.isPlain()
            && target != null
            && target.project() != null
            && isCredited(entry, reference)) {
          credited.add(new Credited(entry, reference, shown, target));
        }
      }
    }
    return credited;
  }

  /** Whether a link opens or closes its entry, and is no part of a sentence. */
  private static boolean isCredited(Entry entry, Reference reference) {
    Passage head = entry.head();
    if (!head.mentions().isEmpty()
        && head.mentions().get(0).span().start() == head.block().text().start()
        && entry.citations().get(0).span().start() == reference.span().start()) {
      return true;
    }
    Credit credit = entry.credit();
    if (credit == null || !credit.span().contains(reference.span())) {
      return false;
    }
    String before =
        credit.parenthesised()
            ? ""
            : entry.textBeforeCredit().stripTrailing().toLowerCase(Locale.ROOT);
    return !LINKING_WORDS.contains(before.substring(before.lastIndexOf(' ') + 1));
  }
}
