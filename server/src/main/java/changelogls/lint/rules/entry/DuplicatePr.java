package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.facts.Author;
import changelogls.facts.Facts;
import changelogls.facts.PullRequest;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.pullrequest.CreditedPr;
import changelogls.lint.rules.pullrequest.IntendedNumber;
import changelogls.model.Entry;
import changelogls.model.PassageWords;
import changelogls.model.Release;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Reference;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class DuplicatePr extends AbstractRule implements Rule.OnRelease {
  public DuplicatePr() {
    super(
        "duplicate-pr",
        Severity.WARNING,
        "One pull request credited by two different entries.",
        """
        In release notes with SIG lists, each pull request (PR) has one note. If a PR has two \
        notes under one heading, or two notes with different authors anywhere in a release, \
        then either a reworded note was kept twice or one of the numbers is wrong. In other \
        changelogs a PR often has several entries, so they are reported only if they are under \
        one heading and say nearly the same. That includes the old and the new line of an \
        edited entry, which a union merge leaves next to each other in the pending release.""",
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
  }

  /** Only the nearest entries for a PR are compared, which keeps a PR with thousands linear. */
  private static final int MAX_COMPARED = 12;

  private static final List<String> BEFORE_AN_AMOUNT =
      List.of("most", "least", "to", "than", "after", "every", "by", "of", "is", "now", "about");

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
    if (oneList && isRewording(release, entry, other)) {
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
    return oneList
            && (entry.last().sigs() != null || other.last().sigs() != null)
            && entry.citations().size() == 1
            && other.citations().size() == 1
        ? " already has an entry under this heading. Merge the two, or correct one number."
        : null;
  }

  /**
   * Entries that share only an issue, and each have a PR or commit of their own, are two changes.
   */
  private static boolean isRewording(Release release, Entry entry, Entry other) {
    if (!entry.citesAllOf(other) && !other.citesAllOf(entry)) {
      return false;
    }
    // A union merge leaves the old and the new line of an edited entry next to each other.
    boolean merged = release.isPending() && other.lastIndex() + 1 == entry.firstIndex();
    return entry.wording().nearlySameAs(other.wording())
        || (merged && entry.wording().allowsExtraWord() && isEdited(other, entry));
  }

  /**
   * Whether one goes on where the other ends, or only an amount differs. A number after a name, as
   * in "Java 17", is a version, and a PR may well have an entry for each.
   */
  private static boolean isEdited(Entry old, Entry now) {
    if (old.wording().allowsExtraWord() && old.wording().extendsOrShortens(now.wording())) {
      return true;
    }
    String[] before = PassageWords.visibleText(old.head()).split("\\s+");
    String[] after = PassageWords.visibleText(now.head()).split("\\s+");
    int at = Arrays.mismatch(before, after);
    return at > 0
        && before.length == after.length
        && Arrays.equals(before, at + 1, before.length, after, at + 1, after.length)
        && Ids.number(before[at]) > 0
        && Ids.number(after[at]) > 0
        && BEFORE_AN_AMOUNT.contains(before[at - 1]);
  }
}
