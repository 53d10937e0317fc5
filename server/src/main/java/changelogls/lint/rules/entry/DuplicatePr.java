package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.facts.Author;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.lint.rules.pullrequest.IntendedNumber;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Reference;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class DuplicatePr implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "duplicate-pr",
          Severity.WARNING,
          "One pull request credited by two different entries.",
          """
          In Kubernetes release notes, each pull request (PR) has one note. If a PR has two \
          notes under one heading, or two notes with different authors anywhere in a release, \
          then either a reworded note was kept twice or one of the numbers is wrong. In other \
          changelogs a PR often has several entries, so they are reported only if they are under \
          one heading and say nearly the same.""",
          """
          # v1.4.0

          ### Feature

          - Enabled the cache by default. (#6, @ada) [SIG Node]
          - Fixed a data race. (#6, @bo) [SIG Node]
          """,
          """
          Offered: remove either entry, or correct the number if the draft's JSON or a PR's \
          title shows the right one. This is never done automatically, because both notes may be \
          real.""");

  /** Only the nearest entries for a PR are compared, which keeps a PR with thousands linear. */
  private static final int MAX_COMPARED = 12;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Map<Integer, Entry> firstByNumber = new HashMap<>();
    Map<Integer, List<Entry>> repeated = new HashMap<>();
    for (Entry entry : release.entries()) {
      boolean reported = false;
      for (int i = 0; i < entry.citations().size(); i++) {
        Reference reference = entry.citations().get(i);
        int number = reference.number();
        Entry first = number == 0 ? null : firstByNumber.putIfAbsent(number, entry);
        if (first == null || first.equals(entry)) {
          continue;
        }
        List<Entry> earlier =
            repeated.computeIfAbsent(number, n -> new ArrayList<>(List.of(first)));
        if (!earlier.get(earlier.size() - 1).equals(entry)) {
          reported =
              reported
                  || (i < MAX_COMPARED
                      && compare(release, entry, reference, earlier, context, findings));
          earlier.add(entry);
        }
      }
    }
  }

  private static boolean compare(
      Release release,
      Entry entry,
      Reference reference,
      List<Entry> earlier,
      Context context,
      Findings findings) {
    List<Entry> near = earlier.subList(Math.max(0, earlier.size() - MAX_COMPARED), earlier.size());
    for (Entry other : near) {
      if (other.fingerprint() == entry.fingerprint()) {
        // A plain copy, which duplicate-entry reports.
        return false;
      }
    }
    for (Entry other : near) {
      boolean nested = other.lastIndex() >= entry.firstIndex();
      String problem = nested ? null : problem(release, entry, other);
      if (problem != null && other.cites(reference)) {
        report(release, entry, other, reference.name() + problem, context, findings)
            .related(other.span(), "The other entry for " + reference.name())
            .fix(Fix.offered("Remove this entry", EntryEdits.remove(release, entry)))
            .fix(Fix.offered("Remove the other entry", EntryEdits.remove(release, other)));
        return true;
      }
    }
    return false;
  }

  /** Says which of the two numbers is wrong, if the facts tell. */
  private static Findings.Details report(
      Release release,
      Entry entry,
      Entry other,
      String problem,
      Context context,
      Findings findings) {
    Facts facts = context.facts();
    if (facts.equals(Facts.NONE)) {
      return findings.report(entry.span(), problem);
    }
    String known = "";
    for (Entry suspect : List.of(entry, other)) {
      CreditedPr credited = CreditedPr.only(release, suspect, context);
      if (credited == null) {
        continue;
      }
      String name = credited.reference().name();
      int right = credited.rightNumber(context);
      if (right > 0) {
        boolean own = suspect.equals(entry);
        Fix fix = credited.renumbered(right);
        String message =
            name
                + " is credited by two entries. "
                + (own ? "This one" : "The other one")
                + " should be "
                + IntendedNumber.name(credited.reference(), right)
                + ".";
        return findings
            .report(entry.span(), message)
            .fix(own ? fix : Fix.offered(fix.title() + " in the other entry", fix.ownEdits()));
      }
      Author author =
          facts.pullRequest(credited.id()).map(PullRequest::author).orElse(Author.UNKNOWN);
      if (author.certainty() == Author.Certainty.CERTAIN
          && suspect.hasKubernetesCredit()
          && !suspect.authors().get(0).name().equalsIgnoreCase(author.login())) {
        known = " " + name + " is by @" + author.login() + ".";
      }
    }
    return findings.report(entry.span(), problem + known);
  }

  private static @Nullable String problem(Release release, Entry entry, Entry other) {
    boolean oneList = entry.isInListOf(other);
    if (oneList
        && entry.wording().nearlySameAs(other.wording())
        && !entry.differsInCommitFrom(other)) {
      return " already has an entry that says nearly the same. Keep one of them.";
    }
    if (!release.isKubernetesStyle()
        || !entry.hasKubernetesCredit()
        || !other.hasKubernetesCredit()) {
      return null;
    }
    List<Handle> authors = other.authors();
    if (entry.authors().stream().noneMatch(author -> authors.stream().anyMatch(author::sameAs))) {
      return " is also credited to @"
          + authors.get(0).name()
          + ", in another entry. One of the two numbers is probably wrong.";
    }
    // An entry that sums up several PRs may share one with another entry.
    return oneList && entry.citations().size() == 1 && other.citations().size() == 1
        ? " already has an entry under this heading. Merge the two, or correct one number."
        : null;
  }
}
