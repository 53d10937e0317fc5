package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.text.Span;
import java.util.List;

public final class ReferenceMissing implements Rule.OnFile {
  private static final About ABOUT =
      new About(
          "reference-missing",
          Severity.HINT,
          "A pending entry that names no pull request, in a file whose entries do.",
          """
          The number is known only once the pull request is open, and is then easily \
          forgotten. An issue, a commit or a link counts too. Highlights and released entries \
          are left alone.""",
          """
          ## Unreleased

          - Added search.
          - Added import. (#7)
          - Added export. (#6)
          - Fixed a leak. (#5)
          """,
          "None.");

  /** How many entries show the file's habit. */
  private static final int SAMPLE = 40;

  private static final int MIN_CITED = 3;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    Release pending = changelog.pending();
    if (pending == null) {
      return;
    }
    int index = changelog.releases().indexOf(pending);
    if (!citingIsUsual(changelog.releases(), index)) {
      return;
    }
    for (Entry entry : pending.entries()) {
      if (isChange(entry) && !cites(entry) && !entry.section().isSummary()) {
        Span text = entry.head().block().text();
        findings.report(
            text.shift(changelog.start(index) + entry.lines().start()),
            "This entry names no pull request, though the others do. Add its number.");
      }
    }
  }

  /** Among the entries from the pending release on, towards the other end of the file. */
  private static boolean citingIsUsual(List<Release> releases, int pending) {
    int step = pending == releases.size() - 1 ? -1 : 1;
    int cited = 0;
    int all = 0;
    for (int i = pending; i >= 0 && i < releases.size() && all < SAMPLE; i += step) {
      List<Entry> entries = releases.get(i).entries();
      for (int e = 0; e < entries.size() && all < SAMPLE; e++) {
        if (isChange(entries.get(e))) {
          all++;
          cited += hasNumber(entries.get(e)) ? 1 : 0;
        }
      }
    }
    return cited >= MIN_CITED && 4 * cited >= 3 * all;
  }

  private static boolean isChange(Entry entry) {
    return entry.parent() == null && entry.head().block().text().length() > 0;
  }

  private static boolean hasNumber(Entry entry) {
    return !entry.citations().isEmpty() && !entry.citations().get(0).isCommit();
  }

  private static boolean cites(Entry entry) {
    if (!entry.citations().isEmpty()) {
      return true;
    }
    for (Passage passage : entry.passages()) {
      if (!passage.references().isEmpty() || passage.source().contains("://")) {
        return true;
      }
    }
    return false;
  }
}
