package changelogls.lint.rules.section;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The section names that Keep a Changelog, Kubernetes and the common generators use. */
public final class UsualSections {
  private static final String[] NAMES = {
    "Added",
    "Changed",
    "Deprecated",
    "Removed",
    "Fixed",
    "Security",
    "Bug Fixes",
    "Bugfixes",
    "Features",
    "New Features",
    "Breaking Changes",
    "Performance",
    "Performance Improvements",
    "Improvements",
    "Enhancements",
    "Documentation",
    "Dependencies",
    "Deprecations",
    "Miscellaneous",
    "Highlights",
    "Known Issues",
    "Major Changes",
    "Minor Changes",
    "Patch Changes",
    "Unreleased",
    "Changes by Kind",
    "Urgent Upgrade Notes",
    "API Change",
    "Feature",
    "Failing Test",
    "Bug or Regression",
    "Uncategorized"
  };

  private UsualSections() {}

  public static boolean has(String key) {
    for (String name : NAMES) {
      if (name.equalsIgnoreCase(key)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a new map from each name's key to the name. */
  static Map<String, String> byKey() {
    Map<String, String> names = new LinkedHashMap<>();
    for (String name : NAMES) {
      names.put(name.toLowerCase(Locale.ROOT), name);
    }
    return names;
  }
}
