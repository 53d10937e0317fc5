package changelogls.lint;

import changelogls.config.Settings;
import changelogls.config.Severity;

/**
 * A rule's name, default severity and documentation, in Markdown.
 *
 * @param finds one sentence
 * @param why why that matters, and what looks alike but is left alone
 * @param example a changelog in which the rule finds something
 * @param fix what is fixed automatically, and what is only offered
 */
public record About(
    String name, Severity severity, String finds, String why, String example, String fix) {

  public Severity severityIn(Settings settings) {
    return settings.rules().getOrDefault(name, severity);
  }
}
