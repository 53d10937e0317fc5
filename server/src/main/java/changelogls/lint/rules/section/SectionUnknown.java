package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.prose.Spelling;
import changelogls.syntax.Block;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

public final class SectionUnknown extends AbstractRule implements Rule.OnOutline, Rule.OnPassage {
  public SectionUnknown() {
    super(
        "section-unknown",
        Severity.WARNING,
        "A misspelt section name or category tag, such as `### Fixd` or `[BUGIFX]`.",
        """
        Tools that read changelogs drop any section whose name they do not know. The rule \
        knows the names that Keep a Changelog, Kubernetes and the common generators use, and \
        the longer names that the file itself uses often. It does not report a project's own \
        names, plurals or other forms of a word. A misspelt "Unreleased" is reported too.""",
        """
        ## 1.1.0

        ### Fixd

        - Fixed a leak.
        """,
        "Offered: change the word to the usual one.");
  }

  /** The words that projects such as Prometheus put in brackets in place of section headings. */
  private static final List<String> TAGS =
      List.of(
          "bugfix",
          "feature",
          "enhancement",
          "change",
          "security",
          "breaking",
          "improvement",
          "deprecation",
          "performance");

  private static final String UNRELEASED = "unreleased";

  /** A name that is used this often is the project's own. */
  private static final int HABIT = 3;

  /** Shorter names of the project's own, such as those of components, resemble others by chance. */
  private static final int MIN_OWN_LENGTH = 10;

  /** Keeps the comparisons linear in a file with thousands of names. */
  private static final int MAX_NAMES = 200;

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    Map<String, Integer> uses = new HashMap<>();
    Map<String, String> known = UsualSections.byKey();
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
        if (reportsUnreleased(section, release, changelog.start(i), findings)) {
          continue;
        }
        if (section.level() > 0
            && uses.getOrDefault(section.key(), 0) < HABIT
            && !known.containsKey(section.key())) {
          check(section, release, changelog.start(i), known, findings);
        }
      }
    }
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    String source = passage.source();
    int start = passage.block().text().start() + 1;
    if (passage.kind() != Block.Kind.ITEM || !source.startsWith("[", start - 1)) {
      return;
    }
    Span word = wordAt(source, start);
    String typed = word.of(source).toLowerCase(Locale.ROOT);
    if (!source.startsWith("] ", word.end()) || TAGS.contains(typed)) {
      return;
    }
    for (String tag : TAGS) {
      // One wrong letter makes other words of the short tags, such as "charge" and "chance".
      if (Spelling.isTypoOf(typed, tag)
          && !(tag.equals("change") && typed.matches("cha.ge|chan.e"))) {
        report(word, word.of(source), "category", inCaseOf(word.of(source), tag), findings);
        return;
      }
    }
  }

  /** The word may stand beside a version, so it is looked for in every heading. */
  private static boolean reportsUnreleased(
      Section section, Release release, int origin, Findings findings) {
    if (!section.key().contains("un") || section.key().contains(UNRELEASED)) {
      return false;
    }
    String title = release.slice(section.titleSpan());
    for (int at = 0; at < title.length(); at++) {
      Span word = wordAt(title, at);
      String typed = word.of(title);
      if (Spelling.isTypoOf(typed.toLowerCase(Locale.ROOT), UNRELEASED)) {
        Span span = word.shift(origin + section.titleSpan().start());
        report(span, typed, "heading", inCaseOf(typed, UNRELEASED), findings);
        return true;
      }
      at = word.end();
    }
    return false;
  }

  private static Span wordAt(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return new Span(start, end);
  }

  private static String inCaseOf(String typed, String word) {
    return Character.isUpperCase(typed.charAt(typed.length() - 1))
        ? word.toUpperCase(Locale.ROOT)
        : typed.charAt(0) + word.substring(1);
  }

  private static void report(
      Span span, String typed, String kind, String right, Findings findings) {
    findings
        .report(
            span,
            Findings.quote(typed)
                + " is not a usual "
                + kind
                + ". Did you mean "
                + Findings.quote(right)
                + "?")
        .fix(Fix.changeTo(span, right));
  }

  private static void check(
      Section section, Release release, int origin, Map<String, String> known, Findings findings) {
    for (Map.Entry<String, String> name : known.entrySet()) {
      if (Spelling.isTypoOf(section.key(), name.getKey())) {
        Span span =
            wordsOf(release.slice(section.titleSpan())).shift(origin + section.titleSpan().start());
        String right = wordsOf(name.getValue()).of(name.getValue());
        report(span, section.title(), "section name", right, findings);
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
