package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.prose.Prose;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

public final class EntryStyle implements Rule.OnProse {
  private static final About ABOUT =
      new About(
          "entry-style",
          Severity.OFF,
          Severity.INFORMATION,
          """
          A pending entry that is not in the past tense, or lacks a capital or final \
          punctuation.""",
          """
          This is the style of Kubernetes release notes, and many projects have another. Only \
          pending releases and drafts are checked. The rule looks at the first word, after any \
          `component:` prefix, and knows the past tense of a list of common verbs. Any other \
          first word may be a name such as `kubectl`, so a capital is asked for only in those \
          verbs and in common words such as "the" and "when".""",
          """
          ## Unreleased

          - add a limit (#6, @ada)
          """,
          "Offered: correct the first word, or add a full stop.");

  /** Made on first use, since the rule is usually off. */
  private static final class FirstWords {
    static final Set<String> OPENERS =
        Set.of("a", "an", "the", "this", "when", "if", "it", "new", "all", "in", "for", "users");
    static final Map<String, String> PAST = new HashMap<>();

    static {
      String regular =
          """
          add adjust allow avoid bump change clarify convert correct create delete deprecate \
          disable enable ensure expose extend fix graduate handle implement improve increase \
          introduce migrate move optimize prevent promote reduce refactor reject remove rename \
          replace resolve restore revert simplify switch update upgrade""";
      for (String verb : regular.split(" ", -1)) {
        String stem =
            verb.endsWith("y") ? verb.replaceFirst("y$", "i") : verb.replaceFirst("e$", "");
        add(verb, stem + "ed", stem + "es");
      }
      add("drop", "dropped", "drops");
      add("make", "made", "makes");
      add("stop", "stopped", "stops");
    }

    private static void add(String verb, String past, String thirdPerson) {
      for (String form : List.of(verb, verb + "s", thirdPerson, past)) {
        PAST.put(form, past);
      }
    }
  }

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Prose prose, Context context, Findings findings) {
    checkStart(prose, findings);
    checkEnd(prose, findings);
  }

  private static void checkStart(Prose prose, Findings findings) {
    String text = prose.text();
    int space = text.indexOf(' ');
    boolean prefixed = text.startsWith(":", space - 1) && space < Lines.end(text, 0);
    int start = prefixed ? space + 1 : 0;
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    if (end == text.length() || !Lines.isSpace(text.charAt(end))) {
      return;
    }
    String word = text.substring(start, end);
    String lower = word.toLowerCase(Locale.ROOT);
    String past = FirstWords.OPENERS.contains(lower) ? lower : FirstWords.PAST.get(lower);
    if (past == null) {
      return;
    }
    boolean capital = !prefixed || Character.isUpperCase(word.charAt(0));
    String right = capital ? Character.toUpperCase(past.charAt(0)) + past.substring(1) : past;
    if (!past.equals(lower) || right.charAt(0) != word.charAt(0)) {
      Span span = new Span(start, end);
      String advice = past.equals(lower) ? "Start with a capital: " : "Use the past tense: ";
      findings
          .report(span, advice + Findings.quote(right) + ".")
          .fix(Fix.offered("Change to " + right, new Edit(span, right)));
    }
  }

  private static void checkEnd(Prose prose, Findings findings) {
    int end = prose.text().length();
    if (end == 0 || !prose.isOneParagraph() || prose.isCutShort()) {
      return;
    }
    char last = prose.text().charAt(end - 1);
    if ((Character.isLetterOrDigit(last) || last == '`') && !Character.isIdeographic(last)) {
      findings
          .report(new Span(end - 1, end), "End the sentence with a full stop.")
          .fix(Fix.offered("Add a full stop", Edit.insert(end, ".")));
    }
  }
}
