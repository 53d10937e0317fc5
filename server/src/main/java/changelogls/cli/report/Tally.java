package changelogls.cli.report;

import changelogls.config.Severity;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import java.util.ArrayList;
import java.util.List;

/** Counts of findings over the files of a run. */
public final class Tally {
  private final int[] bySeverity = new int[Severity.values().length];
  private int files;
  private int fixable;

  /** Counts one file. */
  public void add(CheckedFile report, List<Finding> findings) {
    files++;
    for (Finding finding : findings) {
      bySeverity[finding.severity().ordinal()]++;
      fixable += isFixable(report, finding) ? 1 : 0;
    }
  }

  static boolean isFixable(CheckedFile report, Finding finding) {
    return report.allowsAutomaticFixes() && FixAll.automaticFix(finding) != null;
  }

  public int files() {
    return files;
  }

  public int fixable() {
    return fixable;
  }

  public boolean isEmpty() {
    return !hasAtLeast(Severity.HINT);
  }

  public boolean hasAtLeast(Severity least) {
    for (int i = 0; i <= least.ordinal(); i++) {
      if (bySeverity[i] > 0) {
        return true;
      }
    }
    return false;
  }

  /** Such as "1 error, 2 warnings". */
  public String describe() {
    List<String> parts = new ArrayList<>();
    for (Severity severity : Severity.values()) {
      int number = bySeverity[severity.ordinal()];
      if (number > 0) {
        boolean countable = severity != Severity.INFORMATION;
        parts.add(countable ? count(number, severity.label()) : number + " for information");
      }
    }
    return String.join(", ", parts);
  }

  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
