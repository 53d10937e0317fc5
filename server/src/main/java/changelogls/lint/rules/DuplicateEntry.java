package changelogls.lint.rules;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.EntryEdits;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class DuplicateEntry implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "duplicate-entry",
          Severity.WARNING,
          "The same entry twice in a release.",
          """
          Merges and generators repeat entries. Text, references and nested bullets must all be \
          the same; spacing and the bullet character do not count. A repeat under another \
          heading is often deliberate, so it is only information, and one in urgent notes or \
          highlights is not reported.""",
          """
          ## 1.1.0

          - Fixed a leak. (#8)
          - Fixed a leak. (#8)
          """,
          """
          Safe under one heading: the later copy is removed. Offered under different headings, in \
          numbered lists, and where the text after the copy may belong to it.""");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    EntryTable firstInRelease = new EntryTable(release.entries().size());
    Map<List<Object>, Entry> firstInList = new HashMap<>();
    int reportedThrough = -1;
    for (Entry entry : release.entries()) {
      if (entry.firstIndex() <= reportedThrough || entry.isEmpty()) {
        continue;
      }
      Entry first = firstInRelease.putIfAbsent(entry.fingerprint(), entry);
      if (first == null) {
        continue;
      }
      firstInList.putIfAbsent(listKey(first), first);
      Entry sibling = firstInList.putIfAbsent(listKey(entry), entry);
      if (sibling != null && sibling.sameAs(entry)) {
        reportInList(release, entry, sibling, findings);
        reportedThrough = entry.lastIndex();
      } else if (isRepeatElsewhere(entry, first)) {
        reportElsewhere(release, entry, first, findings);
        reportedThrough = entry.lastIndex();
      }
    }
  }

  /** Without a reference, equal words after another introduction may say something else. */
  private static List<Object> listKey(Entry entry) {
    Entry parent = entry.parent();
    return List.of(
        entry.fingerprint(),
        parent == null ? entry.section() : parent,
        entry.citations().isEmpty() ? entry.group() : 0);
  }

  private static void reportInList(Release release, Entry entry, Entry first, Findings findings) {
    if (entry.isNumbered() && entry.citations().isEmpty()) {
      // The steps of a procedure do repeat.
      return;
    }
    boolean safe =
        !entry.isNumbered()
            && (entry.isSigned() || entry.group() == first.group())
            && standsAlone(release, entry);
    findings
        .report(entry.span(), "This entry repeats one above it. Keep only the first.")
        .related(first.span(), "The first copy")
        .fix(Fix.safe("Remove this copy", EntryEdits.remove(release, entry)).safeOnlyIf(safe));
  }

  private static boolean isRepeatElsewhere(Entry entry, Entry first) {
    return entry.parent() == null
        && first.parent() == null
        && !entry.section().equals(first.section())
        && !entry.section().isSummary()
        && !first.section().isSummary()
        && (!entry.citations().isEmpty() || entry.wording().isDistinctive())
        && entry.sameAs(first);
  }

  private static void reportElsewhere(
      Release release, Entry entry, Entry first, Findings findings) {
    findings
        .report(
            entry.span(),
            "This entry is also "
                + (first.section().level() == 0
                    ? "at the top"
                    : "under " + Findings.quote(first.section().title()))
                + ". Keep one, unless it belongs in both places.",
            Severity.INFORMATION)
        .related(first.span(), "The first copy")
        .fix(Fix.offered("Remove this copy", EntryEdits.remove(release, entry)))
        .fix(Fix.offered("Remove the first copy", EntryEdits.remove(release, first)));
  }

  /** Whether the text around the entry means the same once the entry is gone. */
  private static boolean standsAlone(Release release, Entry entry) {
    Passages passages = release.passages();
    Entry above = release.entryAt(passages.start(entry.firstIndex() - 1));
    if (above == null || passages.get(entry.firstIndex() - 1).isComment()) {
      return false;
    }
    if (entry.lastIndex() + 1 == passages.size()) {
      return true;
    }
    Passage last = passages.get(entry.lastIndex());
    Passage next = passages.get(entry.lastIndex() + 1);
    boolean introduces = last.source().stripTrailing().endsWith(":");
    return switch (next.kind()) {
      case ITEM -> next.indent() < entry.head().indent() + 2 && !introduces;
      case PARAGRAPH -> next.indent() == 0 && !next.isSigned() && !introduces;
      case CODE -> entry.isSigned();
      case HEADING, HTML, DEFINITION, FILLER -> true;
    };
  }
}
