package changelogls.workspace.document;

import changelogls.config.Severity;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.TooManyFindings;
import changelogls.text.Span;
import changelogls.text.Text;
import changelogls.workspace.Limits;
import changelogls.workspace.TextFiles;
import java.util.ArrayList;
import java.util.List;

/** A version that could not be checked. Its one finding says why, so that it never looks clean. */
public record Unchecked(DocumentLocation location, int version, Reason reason)
    implements DocumentVersion {
  public enum Reason {
    TOO_LARGE("limit", "it is " + Limits.TOO_LARGE + ". Split it, and open it again."),
    TOO_MANY_FINDINGS("limit", "it is " + TooManyFindings.REASON + ". Split it."),
    OUT_OF_MEMORY(
        "limit", "the server ran out of memory. Give Java more with -Xmx, and restart the server."),
    NOT_TEXT("unchecked", "it is " + TextFiles.HAS_NUL + ". Save it as UTF-8."),
    BUG("unchecked", "changelog-ls failed on it. The server's log has the details.");

    private final String code;
    private final String explanation;

    Reason(String code, String explanation) {
      this.code = code;
      this.explanation = explanation;
    }

    public static Reason of(Throwable failure) {
      if (failure instanceof TooManyFindings) {
        return TOO_MANY_FINDINGS;
      }
      return failure instanceof OutOfMemoryError ? OUT_OF_MEMORY : BUG;
    }
  }

  /** The report's findings, and one more for each rule that threw. */
  static List<Finding> findingsAndFailures(CheckedFile report) {
    if (report.failedRules().isEmpty()) {
      return report.findings();
    }
    List<Finding> all = new ArrayList<>();
    for (String rule : report.failedRules()) {
      String why = "the rule " + rule + " failed on it. The server's log has the details.";
      all.add(notice(Reason.BUG.code, "This file is not fully checked: " + why));
    }
    all.addAll(report.findings());
    return all;
  }

  @Override
  public Text text() {
    return Text.of("");
  }

  @Override
  public List<Finding> shownFindings() {
    return List.of(notice(reason.code, "This file is not checked: " + reason.explanation));
  }

  private static Finding notice(String code, String message) {
    return new Finding(code, Severity.WARNING, new Span(0, 0), message, List.of(), List.of());
  }
}
