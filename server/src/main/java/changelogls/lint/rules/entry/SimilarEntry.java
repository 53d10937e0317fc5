package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.prose.Wording;
import changelogls.text.Edit;
import changelogls.write.CreditEdits;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class SimilarEntry extends AbstractRule implements Rule.OnFile {
  public SimilarEntry() {
    super(
        "similar-entry",
        Severity.HINT,
        "The same or nearly the same text under one heading, for different PRs or commits.",
        """
        A change and its follow-up, or a commit and its merge, read better as one entry. Two \
        texts count as nearly the same if they differ only in letter case, punctuation, \
        articles, word endings or one extra ordinary word. Entries with a different name, \
        number or word are not reported, and neither is routine work such as "Update \
        dependencies". Only the pending release is checked, or the newest if there is none.""",
        """
        ## 1.1.0

        - Fixed a leak in the cache. (#8)
        - Fix leak in cache (#9)
        """,
        "Offered: move the references to the first entry, and remove the later one.");
  }

  private record SimilarPair(Entry first, Entry later) {}

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    List<Release> pending = changelog.pendingReleases();
    List<Release> open = pending.isEmpty() ? List.of(changelog.current()) : pending;
    for (int i = 0; i < open.size(); i++) {
      Release release = open.get(i);
      List<SimilarPair> pairs =
          context
              .cache()
              .get("similar entries ".concat(Integer.toString(i)), release, () -> find(release));
      for (SimilarPair pair : pairs) {
        report(release, changelog.startOf(release), pair.later, pair.first, findings);
      }
    }
  }

  private static List<SimilarPair> find(Release release) {
    List<SimilarPair> pairs = new ArrayList<>(0);
    for (Section section : release.sections()) {
      checkList(section.entries(), pairs);
    }
    return pairs;
  }

  /**
   * Each entry is looked up by hashes of all its words, its first words and its last words, so
   * entries are never compared pair by pair.
   */
  private static void checkList(List<Entry> list, List<SimilarPair> pairs) {
    Map<Long, Entry> seen = list.size() < 2 ? null : new HashMap<>();
    for (Entry entry : list) {
      if (!entry.children().isEmpty()) {
        checkList(entry.children(), pairs);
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
        pairs.add(new SimilarPair(like, entry));
      }
    }
  }

  /** Plain copies and entries for one PR are reported by duplicate-entry and duplicate-pr. */
  private static boolean isSimilar(Entry entry, Entry first) {
    return entry.wording().nearlySameAs(first.wording())
        && entry.fingerprint() != first.fingerprint()
        && !(entry.citations().isEmpty() && first.citations().isEmpty())
        && entry.isInListOf(first)
        && !entry.sharesNumberWith(first)
        && !Routine.is(entry);
  }

  private static void report(
      Release release, int origin, Entry entry, Entry first, Findings findings) {
    String title = "Remove this entry";
    List<Edit> edits = new ArrayList<>(List.of(EntryEdits.remove(release, entry)));
    if (first.citations().isEmpty()) {
      title = "Remove the entry without a reference";
      edits.set(0, EntryEdits.remove(release, first));
    } else if (!entry.citations().isEmpty()) {
      title = "Merge the references into the first entry";
      edits.addAll(CreditEdits.copy(release, entry, first));
    }
    edits.replaceAll(edit -> edit.shift(origin));
    findings
        .report(
            entry.span().shift(origin),
            "An entry above says the same thing. The two could be merged.")
        .related(first.span().shift(origin), "The similar entry")
        .fix(Fix.offered(title, edits));
  }
}
