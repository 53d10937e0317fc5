package changelogls.lint;

import changelogls.config.Severity;

/** Holds a rule's name, defaults and documentation. {@link About} explains the arguments. */
public abstract class AbstractRule implements Rule {
  private final About about;

  /** For a rule that has the same default in every file. */
  protected AbstractRule(
      String name, Severity severity, String finds, String why, String example, String fix) {
    this(name, severity, severity, finds, why, example, fix);
  }

  protected AbstractRule(
      String name,
      Severity severity,
      Severity severityInDrafts,
      String finds,
      String why,
      String example,
      String fix) {
    this.about = new About(name, severity, severityInDrafts, finds, why, example, fix);
  }

  @Override
  public final About about() {
    return about;
  }
}
