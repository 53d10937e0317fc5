package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.prose.Spelling;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

public final class SectionUnknown implements Rule.OnOutline {
  private static final About ABOUT =
      new About(
          "section-unknown",
          Severity.WARNING,
          "A heading that looks like a typo of a usual one, such as `### Fixd`.",
          """
          Tools that read changelogs drop any section whose name they do not know. The rule \
          knows the names that Keep a Changelog, Kubernetes and the common generators use, and \
          the longer names that the file itself uses often. It does not report a project's own \
          names, plurals or other forms of a word.""",
          """
          ## 1.1.0

          ### Fixd

          - Fixed a leak.
          """,
          "Offered: change the heading to the usual name.");

  private static final String[] USUAL = {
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

  /** A name that is used this often is the project's own. */
  private static final int HABIT = 3;

  /** Shorter names of the project's own, such as those of components, resemble others by chance. */
  private static final int MIN_OWN_LENGTH = 10;

  /** Keeps the comparisons linear in a file with thousands of names. */
  private static final int MAX_NAMES = 200;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    Map<String, Integer> uses = new HashMap<>();
    Map<String, String> known = new LinkedHashMap<>();
    for (String name : USUAL) {
      known.put(name.toLowerCase(Locale.ROOT), name);
    }
    for (Release release : changelog.releases()) {
      for (Section section : release.sections()) {
        int count = uses.getOrDefault(section.key(), 0) + 1;
        uses.put(section.key(), count);
        if (count == HABIT
            && section.level() > 0
            && section.key().length() >= MIN_OWN_LENGTH
            && known.size() < MAX_NAMES) {
          known.putIfAbsent(section.key(), section.title());
        }
      }
    }
    for (int i = 0; i < changelog.releases().size(); i++) {
      Release release = changelog.releases().get(i);
      for (Section section : release.sections()) {
        if (section.level() > 0
            && uses.getOrDefault(section.key(), 0) < HABIT
            && !known.containsKey(section.key())) {
          check(section, release, changelog.start(i), known, findings);
        }
      }
    }
  }

  public static boolean isUsual(Section section) {
    for (String name : USUAL) {
      if (name.equalsIgnoreCase(section.key())) {
        return true;
      }
    }
    return false;
  }

  private static void check(
      Section section, Release release, int origin, Map<String, String> known, Findings findings) {
    for (Map.Entry<String, String> name : known.entrySet()) {
      if (Spelling.isTypoOf(section.key(), name.getKey())) {
        Span span =
            wordsOf(release.slice(section.titleSpan())).shift(origin + section.titleSpan().start());
        String right = wordsOf(name.getValue()).of(name.getValue());
        findings
            .report(
                span,
                Findings.quote(section.title())
                    + " is not a usual section name. Did you mean "
                    + Findings.quote(right)
                    + "?")
            .fix(Fix.offered("Change to " + right, new Edit(span, right)));
        return;
      }
    }
  }

  /** The words of a title, without the emoji and punctuation around them. */
  private static Span wordsOf(String title) {
    int start = 0;
    int end = title.length();
    while (start < end && !Character.isLetterOrDigit(title.charAt(start))) {
      start++;
    }
    while (end > start
        && !Character.isLetterOrDigit(title.charAt(end - 1))
        && title.charAt(end - 1) != ')') {
      end--;
    }
    return new Span(start, end);
  }
}
