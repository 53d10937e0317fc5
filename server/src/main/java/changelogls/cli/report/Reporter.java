package changelogls.cli.report;

import changelogls.cli.files.Input;
import changelogls.lint.Finding;
import changelogls.lint.Report;
import java.util.List;

/** Writes findings in one format, file by file. */
public interface Reporter {
  void file(Input input, Report report, List<Finding> findings);

  /**
   * Comes after the last file.
   *
   * @param summary a sentence for people
   * @param complete whether every file could be checked
   */
  void end(String summary, boolean complete);
}
