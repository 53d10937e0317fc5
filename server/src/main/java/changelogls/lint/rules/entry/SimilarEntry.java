package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Reference;
import changelogls.prose.Wording;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public final class SimilarEntry implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "similar-entry",
          Severity.HINT,
          "The same or nearly the same text under one heading, for different PRs or commits.",
          """
          A change and its follow-up, or a commit and its merge, read better as one entry. Two \
          texts count as nearly the same if they differ only in letter case, punctuation, \
          articles, word endings or one extra ordinary word. Entries with a different name, \
          number or word are not reported.""",
          """
          ## 1.1.0

          - Fixed a leak in the cache. (#8)
          - Fix leak in cache (#9)
          """,
          "Offered: move the references to the first entry, and remove the later one.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    for (Section section : release.sections()) {
      checkList(release, section.entries(), findings);
    }
  }

  /**
   * Each entry is looked up by hashes of all its words, its first words and its last words, so
   * entries are never compared pair by pair.
   */
  private static void checkList(Release release, List<Entry> list, Findings findings) {
    Map<Long, Entry> seen = list.size() < 2 ? null : new HashMap<>();
    for (Entry entry : list) {
      if (!entry.children().isEmpty()) {
        checkList(release, entry.children(), findings);
      }
      Wording wording = seen == null ? null : entry.wording();
      if (seen == null || wording == null || !wording.isDistinctive()) {
        continue;
      }
      Entry like = seen.putIfAbsent(wording.key(), entry);
      Entry copy = like == null ? null : seen.putIfAbsent(entry.fingerprint(), entry);
      if (like == null && wording.allowsExtraWord()) {
        Entry opening = seen.put(wording.openingKey(), entry);
        Entry closing = seen.put(wording.closingKey(), entry);
        like = opening != null && wording.nearlySameAs(opening.wording()) ? opening : closing;
      }
      if (like != null && copy == null && isSimilar(entry, like)) {
        report(release, entry, like, findings);
      }
    }
  }

  /** Plain copies and entries for one PR are reported by duplicate-entry and duplicate-pr. */
  private static boolean isSimilar(Entry entry, Entry first) {
    return entry.wording().nearlySameAs(first.wording())
        && entry.fingerprint() != first.fingerprint()
        && !(entry.citations().isEmpty() && first.citations().isEmpty())
        && entry.isInListOf(first)
        && (!entry.sharesNumberWith(first) || entry.differsInCommitFrom(first));
  }

  private static void report(Release release, Entry entry, Entry first, Findings findings) {

    Findings.Details details =
        findings
            .report(entry.span(), "An entry above says the same thing. The two could be merged.")
            .related(first.span(), "The similar entry");
    Edit removal = EntryEdits.remove(release, entry);
    if (entry.citations().isEmpty()) {
      details.fix(Fix.offered("Remove this entry", removal));
    } else if (first.citations().isEmpty()) {
      details.fix(
          Fix.offered("Remove the entry without a reference", EntryEdits.remove(release, first)));
    } else {
      List<Edit> edits = new ArrayList<>(List.of(removal, addReferences(release, entry, first)));
      addSigs(release, entry, first, edits);
      details.fix(Fix.offered("Merge the references into the first entry", edits));
    }
  }

  private static Edit addReferences(Release release, Entry from, Entry to) {
    Span fromCredit = from.creditSpan();
    Span toCredit = to.creditSpan();
    if (fromCredit != null && toCredit != null) {
      return Edit.insert(toCredit.end(), " " + release.slice(fromCredit));
    }
    StringBuilder references = new StringBuilder();
    for (Reference reference : from.citations()) {
      references.append(", ").append(release.slice(from.spanOf(reference)));
    }
    return Edit.insert(
        to.spanOf(to.citations().get(to.citations().size() - 1)).end(), references.toString());
  }

  private static void addSigs(Release release, Entry from, Entry to, List<Edit> edits) {
    Passage source = release.passages().get(from.lastIndex());
    Passage target = release.passages().get(to.lastIndex());
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    names.addAll(target.sigNames());
    if (!names.addAll(source.sigNames())) {
      return;
    }
    String list = SigList.format(List.copyOf(names));
    SigList present = target.sigs();
    edits.add(
        present == null
            ? Edit.insert(to.span().end(), " " + list)
            : new Edit(present.span(), list).shift(release.passages().start(to.lastIndex())));
  }
}
