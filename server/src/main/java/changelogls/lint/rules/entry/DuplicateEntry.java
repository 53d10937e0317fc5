package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.section.UsualSections;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import changelogls.write.EntryEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public final class DuplicateEntry extends AbstractRule implements Rule.OnRelease {
  public DuplicateEntry() {
    super(
        "duplicate-entry",
        Severity.WARNING,
        "The same entry twice in a release.",
        """
        Merges and generators repeat entries. Two entries are the same if their text, references \
        and nested bullets all match; spacing and the bullet character do not count. A repeat \
        under another heading or label is often deliberate, so it is only information.

        Repeats that are clearly meant are not reported: the steps of a procedure, a remark on \
        the bullet above ("BREAKING CHANGE", "Fixes #12"), a change made again after a revert, \
        a placeholder, a generator's "Updated dependencies", and an entry that urgent notes or \
        highlights pick out.""",
        """
        ## 1.1.0

        - Fixed a leak. (#8)
        - Fixed a leak. (#8)
        """,
        """
        The later copy is removed automatically in two cases. Either it comes directly after \
        the first and is not a placeholder, or it cites a pull request or commit, has a \
        sentence of \
        its own, and every entry between the two cites one too. In other cases you are offered \
        the removal. It is also only offered if it would renumber a list, or attach the text \
        below to another entry.""");
  }

  private static final String DEPENDENCY_LINE = "Updated dependencies";

  @Override
  public void check(Release release, Context context, Findings findings) {
    Map<Long, Entry> firstInRelease = new HashMap<>();
    Map<List<Object>, Entry> firstInList = new HashMap<>();
    Map<List<Object>, Entry> latestInList = new HashMap<>();
    Repeats repeats = null;
    int reportedThrough = -1;
    for (Entry entry : release.entries()) {
      if (entry.firstIndex() <= reportedThrough || entry.isEmpty()) {
        continue;
      }
      Entry first = firstInRelease.putIfAbsent(entry.fingerprint(), entry);
      if (first == null) {
        continue;
      }
      if (isDependencyLine(entry)) {
        continue;
      }
      firstInList.putIfAbsent(listKey(first), first);
      Entry sibling = firstInList.putIfAbsent(listKey(entry), entry);
      if (sibling != null && sibling.sameAs(entry)) {
        Entry twin = Objects.requireNonNullElse(latestInList.put(listKey(entry), entry), sibling);
        repeats = repeats == null ? new Repeats(release) : repeats;
        if (!repeats.isDeliberate(entry, twin)) {
          reportInList(release, entry, sibling, twin, repeats, findings);
        }
        reportedThrough = entry.lastIndex();
      } else if (isRepeatElsewhere(entry, first)) {
        reportElsewhere(release, entry, first, findings);
        reportedThrough = entry.lastIndex();
      }
    }
  }

  /** Equal words after another introduction may say something else; a Kubernetes note cannot. */
  private static List<Object> listKey(Entry entry) {
    Entry parent = entry.parent();
    return List.of(
        entry.fingerprint(),
        parent == null ? entry.section() : parent,
        entry.hasKubernetesCredit() ? 0 : entry.group());
  }

  private static void reportInList(
      Release release, Entry entry, Entry first, Entry twin, Repeats repeats, Findings findings) {
    boolean labelled = repeats.mayBeUnderLabels(entry, twin);
    findings
        .report(
            entry.span(),
            labelled
                ? "This entry repeats one above it. Keep one, unless it belongs in both places."
                : "This entry repeats one above it. Keep only the first.",
            labelled ? Severity.INFORMATION : Severity.ERROR)
        .related(first.span(), "The first copy")
        .fix(
            Fix.safe("Remove this copy", EntryEdits.remove(release, entry))
                .safeOnlyIf(repeats.isSafeToRemove(entry, twin)));
  }

  /** Changesets writes "Updated dependencies [abc1234]" once for each package that it bumps. */
  private static boolean isDependencyLine(Entry entry) {
    Block head = entry.head().block();
    if (!head.source().startsWith(DEPENDENCY_LINE, head.text().start())) {
      return false;
    }
    String rest = head.text().of(head.source()).substring(DEPENDENCY_LINE.length()).strip();
    return rest.isEmpty() || rest.startsWith("[") || rest.equals(":") || rest.equals(".");
  }

  private static boolean isRepeatElsewhere(Entry entry, Entry first) {
    return entry.parent() == null
        && first.parent() == null
        && (!entry.section().equals(first.section()) || !entry.citations().isEmpty())
        && !entry.section().isSummary()
        && !first.section().isSummary()
        && !areTopics(entry.section(), first.section())
        && entry.sameAs(first)
        && switch (EntryRole.of(entry)) {
          case SENTENCE -> true;
          case PHRASE -> !entry.citations().isEmpty();
          case REMARK, PLACEHOLDER -> false;
        };
  }

  /** A change has one kind, but it may well concern two components, or be in two backports. */
  private static boolean areTopics(Section one, Section other) {
    return !one.equals(other) && UsualSections.isTopic(one) && UsualSections.isTopic(other);
  }

  private static void reportElsewhere(
      Release release, Entry entry, Entry first, Findings findings) {
    findings
        .report(
            entry.span(),
            "This entry is also "
                + (first.section().level() == 0 || first.section().equals(entry.section())
                    ? "in an earlier list"
                    : "under " + Findings.quote(first.section().title()))
                + ". Keep one, unless it belongs in both places.",
            Severity.INFORMATION)
        .related(first.span(), "The first copy")
        .fix(Fix.offered("Remove this copy", EntryEdits.remove(release, entry)))
        .fix(Fix.offered("Remove the first copy", EntryEdits.remove(release, first)));
  }
}
