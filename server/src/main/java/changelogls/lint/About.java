package changelogls.lint;

import changelogls.config.Severity;

/**
 * A rule's name, default severity and documentation, in Markdown.
 *
 * @param severityInDrafts the default in a Kubernetes release-notes draft and in its maps
 * @param finds one sentence
 * @param why why that matters, and what looks alike but is left alone
 * @param example a changelog in which the rule finds something
 * @param fix what is fixed automatically, and what is only offered
 */
public record About(
    String name,
    Severity severity,
    Severity severityInDrafts,
    String finds,
    String why,
    String example,
    String fix) {

  /** The user's setting, or else the default for this kind of file. */
  public Severity severityIn(Context context) {
    return context
        .settings()
        .rules()
        .getOrDefault(name, context.inDraft() ? severityInDrafts : severity);
  }

  /** The defaults in words, such as "off (information in drafts and maps)". */
  public String defaults() {
    return severityInDrafts == severity
        ? severity.label()
        : severity.label() + " (" + severityInDrafts.label() + " in drafts and maps)";
  }
}
