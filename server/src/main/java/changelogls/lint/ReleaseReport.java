package changelogls.lint;

import changelogls.model.Entry;
import changelogls.model.EntryProse;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The findings that depend on one release alone, relative to that release. */
final class ReleaseReport {
  final Release release;
  final List<Finding> findings;
  final List<Suppressions.Directive> directives;

  /** Only for passages that have findings, in the order of the text. */
  private final List<PassageReport> passageReports = new ArrayList<>();

  /** By an entry's passages, which are the same objects until that entry is edited. */
  private final Map<List<Passage>, List<Finding>> proseFindings = new HashMap<>();

  private record PassageReport(int index, List<Finding> findings) {}

  /**
   * @param earlier the report of the release that this one was edited from; the findings of the
   *     passages that they share are kept
   */
  ReleaseReport(Release release, RuleRunner runner, @Nullable ReleaseReport earlier) {
    this.release = release;
    Passages passages = release.passages();
    List<Passage> old = earlier == null ? List.of() : earlier.release.passages().list();
    List<PassageReport> oldReports = earlier == null ? List.of() : earlier.passageReports;
    Unchanged unchanged = Unchanged.between(old, passages.list());

    for (PassageReport report : oldReports) {
      if (report.index < unchanged.head()) {
        passageReports.add(report);
      }
    }
    int count = 0;
    for (int i = unchanged.head(); i < passages.size() - unchanged.tail(); i++) {
      List<Finding> found = runner.checkPassage(passages.get(i));
      if (!found.isEmpty()) {
        passageReports.add(new PassageReport(i, found));
        count += found.size();
        TooManyFindings.throwIfOverLimit(count);
      }
    }
    for (PassageReport report : oldReports) {
      if (report.index >= old.size() - unchanged.tail()) {
        passageReports.add(
            new PassageReport(report.index + passages.size() - old.size(), report.findings));
      }
    }

    this.findings = new ArrayList<>(runner.checkRelease(release));
    for (PassageReport report : passageReports) {
      for (Finding finding : report.findings) {
        findings.add(finding.shift(passages.start(report.index)));
      }
    }
    if (release.isPending() && runner.checksProse()) {
      checkProse(runner, earlier == null ? Map.of() : earlier.proseFindings);
    }
    this.directives = Suppressions.directivesIn(release);
  }

  private void checkProse(RuleRunner runner, Map<List<Passage>, List<Finding>> known) {
    for (Entry entry : release.entries()) {
      if (entry.parent() == null) {
        List<Passage> key = entry.passages();
        List<Finding> found = known.get(key);
        found = found != null ? found : runner.checkProse(new EntryProse(entry));
        proseFindings.put(key, found);
        for (Finding finding : found) {
          findings.add(finding.shift(release.passages().start(entry.firstIndex())));
        }
      }
    }
  }
}
