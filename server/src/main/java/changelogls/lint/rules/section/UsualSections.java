package changelogls.lint.rules.section;

import changelogls.model.Section;
import java.util.LinkedHashMap;
import java.util.List;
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

  /** How the words in most projects' own names for a kind of change start. */
  private static final List<String> KIND_WORDS =
      List.of("add", "bug", "change", "enhanc", "feat", "fix", "improv", "new", "other", "remov");

  private UsualSections() {}

  /** Whether the heading seems to name a kind of change, and not a component or a topic. */
  static boolean isLikeAKind(String key) {
    return has(key) || KIND_WORDS.stream().anyMatch(word -> (" " + key).contains(" " + word));
  }

  /** Whether the section's heading names something like "Parser" or "Preview". */
  public static boolean isTopic(Section section) {
    return section.level() > 0 && !isLikeAKind(section.key());
  }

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
