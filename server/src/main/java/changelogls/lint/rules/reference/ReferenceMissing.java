package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Placeholders;
import changelogls.model.Release;
import changelogls.text.Span;

public final class ReferenceMissing extends AbstractRule implements Rule.OnFile {
  public ReferenceMissing() {
    super(
        "reference-missing",
        Severity.HINT,
        "A pending entry that names no pull request, in a file whose entries do.",
        """
        The number is known only once the pull request is open, and is then easily \
        forgotten. An entry that names an issue or a commit, or has a link, is not reported. \
        Highlights and released entries \
        are left alone.""",
        """
        ## Unreleased

        - Added search.
        - Added import. (#7)
        - Added export. (#6)
        - Fixed a leak. (#5)
        """,
        "None.");
  }

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    for (Release pending : changelog.pendingReleases()) {
      if (changelog.style().lists().cites()) {
        check(pending, changelog.startOf(pending), findings);
      }
    }
  }

  private static void check(Release pending, int origin, Findings findings) {
    for (Entry entry : pending.entries()) {
      if (isChange(entry)
          && !cites(entry)
          && !entry.section().isSummary()
          && !Placeholders.is(entry)) {
        Span text = entry.head().block().text();
        findings.report(
            text.shift(origin + entry.lines().start()),
            "This entry names no pull request, though the others do. Add its number.");
      }
    }
  }

  private static boolean isChange(Entry entry) {
    return entry.parent() == null && entry.head().block().text().length() > 0;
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
