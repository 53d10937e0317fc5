package changelogls.config;

import java.util.Locale;

/** How much a finding matters, from most to least; {@link #OFF} turns a rule off. */
public enum Severity {
  ERROR,
  WARNING,
  INFORMATION,
  HINT,
  OFF;

  /** The name in settings and reports. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) <= 0;
  }
}
