package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.cli.terminal.Console;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import java.util.List;

/** Writes findings in one format, file by file. */
public interface Reporter {
  void file(InputFile input, CheckedFile report, List<Finding> findings);

  /**
   * Comes after the last file.
   *
   * @param summary a sentence for people
   * @param complete whether every file could be checked
   */
  void end(String summary, boolean complete);

  /** Tells of a failure that belongs to the whole change, and to no line of a file. */
  default void failure(String message, Console console) {
    console.tell(message);
  }
}
