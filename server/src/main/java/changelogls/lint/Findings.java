package changelogls.lint;

import changelogls.config.Severity;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Takes what a rule reports. */
public final class Findings {
  private static final int MAX_QUOTED = 60;

  private final List<Finding> reported = new ArrayList<>(0);
  private String rule = "";
  private Severity severity = Severity.OFF;

  Findings() {}

  public Details report(Span span, String message) {
    return report(span, message, Severity.ERROR);
  }

  /** For a lesser form of the rule's fault, which is never more severe than {@code atMost}. */
  public Details report(Span span, String message, Severity atMost) {
    Severity lesser = severity.isAtLeast(atMost) ? atMost : severity;
    Finding finding =
        new Finding(rule, lesser, span, message, new ArrayList<>(0), new ArrayList<>(0));
    reported.add(finding);
    TooManyFindings.throwIfOverLimit(reported.size());
    return new Details(finding);
  }

  public int count() {
    return reported.size();
  }

  /** What was reported since {@link #count} gave this number, so that a rule can go over it. */
  public List<Finding> since(int count) {
    return reported.subList(count, reported.size());
  }

  /** The file's own words for a message: in quotes, on one line, and cut if they are long. */
  public static String quote(String text) {
    int end = Math.min(text.length(), MAX_QUOTED);
    end -= end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? 1 : 0;
    String line = text.substring(0, end).replace("\r", "").replace('\n', ' ');
    return '"' + line + (end < text.length() ? "…" : "") + '"';
  }

  /** Completes the finding that was just reported. */
  public static final class Details {
    private final Finding finding;

    private Details(Finding finding) {
      this.finding = finding;
    }

    public Details related(Span span, String message) {
      finding.related().add(new Finding.Related(span, message));
      return this;
    }

    public Details fix(Fix fix) {
      finding.fixes().add(fix);
      return this;
    }
  }

  void reportAs(String ruleName, Severity ruleSeverity) {
    rule = ruleName;
    severity = ruleSeverity;
  }

  List<Finding> drain() {
    if (reported.isEmpty()) {
      return List.of();
    }
    List<Finding> drained = List.copyOf(reported);
    reported.clear();
    return drained;
  }
}
