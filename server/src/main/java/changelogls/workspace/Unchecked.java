package changelogls.workspace;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.List;

/** A version that could not be checked. Its one finding says why, so that it never looks clean. */
record Unchecked(Location location, int version, Reason reason) implements DocumentVersion {
  enum Reason {
    TOO_LARGE("limit", "it is " + Limits.TOO_LARGE + ". Split it, and open it again."),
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

    static Reason of(Throwable failure) {
      return failure instanceof OutOfMemoryError ? OUT_OF_MEMORY : BUG;
    }
  }

  /** The finding for a version that was checked by all rules but one. */
  static Finding byRule(String rule) {
    return notice(
        Reason.BUG.code,
        "This file is not fully checked: the rule "
            + rule
            + " failed on it. The server's log has the details.");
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
