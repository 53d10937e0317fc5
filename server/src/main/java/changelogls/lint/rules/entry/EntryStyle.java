package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

public final class EntryStyle implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "entry-style",
          Severity.OFF,
          """
          A pending entry that is not in the past tense, or lacks a capital or final \
          punctuation.""",
          """
          This is the style of Kubernetes release notes; many projects have another. Only \
          pending work and drafts are checked. The tense is judged by a list of common first \
          verbs, after any `component:` prefix. Other first words may be names such as \
          `kubectl`, so only articles and the like must have a capital.""",
          """
          ## Unreleased

          - add a limit (#6, @ada)
          """,
          "Offered: the corrected word, or a full stop.");

  /** Made on first use, since the rule is usually off. */
  private static final class Words {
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
  public void check(Release release, Context context, Findings findings) {
    if (!release.isPending()) {
      return;
    }
    for (Entry entry : release.entries()) {
      if (entry.parent() == null && entry.head().block().text().length() > 0) {
        checkStart(entry, findings);
        checkEnd(entry, findings);
      }
    }
  }

  private static void checkStart(Entry entry, Findings findings) {
    String source = entry.head().source();
    Span text = entry.head().block().text();
    int start = text.start();
    int space = source.indexOf(' ', start);
    boolean prefixed = space > start && space < text.end() && source.charAt(space - 1) == ':';
    start = prefixed ? space + 1 : start;
    int end = start;
    while (end < text.end() && Character.isLetter(source.charAt(end))) {
      end++;
    }
    if (end == start || end == text.end() || !Lines.isSpace(source.charAt(end))) {
      return;
    }
    String word = source.substring(start, end);
    String lower = word.toLowerCase(Locale.ROOT);
    String past = Words.OPENERS.contains(lower) ? lower : Words.PAST.get(lower);
    if (past == null) {
      return;
    }
    boolean capital = !prefixed || Character.isUpperCase(word.charAt(0));
    String right = capital ? Character.toUpperCase(past.charAt(0)) + past.substring(1) : past;
    if (!past.equals(lower) || right.charAt(0) != word.charAt(0)) {
      Span span = new Span(start, end).shift(entry.lines().start());
      String advice = past.equals(lower) ? "Start with a capital: " : "Use the past tense: ";
      findings
          .report(span, advice + Findings.quote(right) + ".")
          .fix(Fix.offered("Change to " + right, new Edit(span, right)));
    }
  }

  private static void checkEnd(Entry entry, Findings findings) {
    if (entry.firstIndex() != entry.lastIndex()) {
      return;
    }
    Passage passage = entry.head();
    String source = passage.source();
    Span text = passage.block().text();
    Credit credit = passage.credit();
    SigList sigs = passage.sigs();
    int textEnd = sigs == null ? text.end() : sigs.span().start();
    boolean credited = credit != null && credit.parenthesised();
    int end =
        Lines.trimmedEnd(
            source, text.start(), credit != null && credited ? credit.span().start() : textEnd);
    int last = Lines.trimmedEnd(source, text.start(), textEnd) - 1;
    if (end > text.start()
        && (credit == null || credited)
        && source.charAt(last) != '.'
        && (Character.isLetterOrDigit(source.charAt(end - 1)) || source.charAt(end - 1) == '`')
        && !Character.isIdeographic(source.charAt(end - 1))) {
      int at = entry.lines().start() + end;
      findings
          .report(new Span(at - 1, at), "End the sentence with a full stop.")
          .fix(Fix.offered("Add a full stop", Edit.insert(at, ".")));
    }
  }
}
