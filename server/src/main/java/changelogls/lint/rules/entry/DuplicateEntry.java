package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.write.EntryEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

public final class DuplicateEntry implements Rule.OnRelease {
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
          numbered lists, and where the copy may lean on the text before or after it.""");

  private static final List<String> REFERRING_WORDS =
      List.of("same ", "ditto", "also ", "likewise", "and ", "this ", "see above", "as above");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    Map<Long, Entry> firstInRelease = new HashMap<>();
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

  /** Equal words after another introduction may say something else; a Kubernetes note cannot. */
  private static List<Object> listKey(Entry entry) {
    Entry parent = entry.parent();
    return List.of(
        entry.fingerprint(),
        parent == null ? entry.section() : parent,
        entry.hasKubernetesCredit() ? 0 : entry.group());
  }

  private static void reportInList(Release release, Entry entry, Entry first, Findings findings) {
    boolean cited = !entry.citations().isEmpty();
    boolean adjacent = entry.firstIndex() == first.lastIndex() + 1;
    // The steps of a procedure do repeat, and so do the unnested details of ragged urgent notes.
    if (!cited && (entry.isNumbered() || (entry.section().isUrgentNotes() && !adjacent))) {
      return;
    }
    boolean safe =
        !entry.isNumbered()
            && entry.group() == first.group()
            && (cited || adjacent || isSelfContained(entry))
            && standsAlone(release, entry, cited || adjacent);
    findings
        .report(entry.span(), "This entry repeats one above it. Keep only the first.")
        .related(first.span(), "The first copy")
        .fix(Fix.safe("Remove this copy", EntryEdits.remove(release, entry)).safeOnlyIf(safe));
  }

  private static boolean isRepeatElsewhere(Entry entry, Entry first) {
    return entry.parent() == null
        && first.parent() == null
        && (!entry.section().equals(first.section()) || !entry.citations().isEmpty())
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
                + (first.section().level() == 0 || first.section().equals(entry.section())
                    ? "in an earlier list"
                    : "under " + Findings.quote(first.section().title()))
                + ". Keep one, unless it belongs in both places.",
            Severity.INFORMATION)
        .related(first.span(), "The first copy")
        .fix(Fix.offered("Remove this copy", EntryEdits.remove(release, entry)))
        .fix(Fix.offered("Remove the first copy", EntryEdits.remove(release, first)));
  }

  /** "Same for Windows", or a flag's value, says something else after each entry. */
  private static boolean isSelfContained(Entry entry) {
    String text = entry.head().normalized().toLowerCase(Locale.ROOT);
    return REFERRING_WORDS.stream().noneMatch(word -> (text + " ").startsWith(word))
        && (entry.wording().isDistinctive()
            || (!text.isEmpty() && Character.isLetter(text.charAt(0))));
  }

  /** Whether the text around the entry means the same once the entry is gone. */
  private static boolean standsAlone(Release release, Entry entry, boolean mayPrecedeProse) {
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
      // After a credit, a ragged bullet is the next note; otherwise it would become a detail.
      case ITEM ->
          next.indent()
                  <= entry.head().indent()
                      + (passages.get(entry.firstIndex() - 1).hasKubernetesCredit() ? 1 : 0)
              && !introduces;
      case PARAGRAPH ->
          next.heading() != null
              || (mayPrecedeProse
                  && next.indent() == 0
                  && !next.hasKubernetesCredit()
                  && !introduces);
      case CODE -> entry.hasKubernetesCredit();
      case HEADING, HTML, DEFINITION, FILLER -> true;
    };
  }
}
