package changelogls.lint.rules.entry;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.prose.Prose;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

public final class EntryStyle extends AbstractRule implements Rule.OnProse {
  public EntryStyle() {
    super(
        "entry-style",
        Severity.OFF,
        Severity.INFORMATION,
        """
        A pending entry that is not in the past tense, lacks a capital or final punctuation, is \
        wrapped in quotes, or has a word twice in a row.""",
        """
        This is the style of Kubernetes release notes, and many projects have another. Only \
        pending releases, drafts and maps are checked. The rule looks at the first word, after \
        a label such as `kubeadm:`, and knows the past tense of common verbs. It leaves a word \
        that is used as a noun, as in "Support for IPv6 is stable", and an instruction after \
        "ACTION REQUIRED:". Any other first word may be a name such as `kubectl`, so a capital \
        is asked for only in those verbs and in common words such as "the" and "when". A note \
        with a list or several paragraphs needs no final punctuation. In drafts and maps, a \
        verb after a label takes a capital too. Inside a sentence, kubeadm, kubectl and \
        kubelet take none.""",
        """
        ## Unreleased

        - add a limit (#6, @ada)
        """,
        """
        Offered: correct the first word and any verb joined to it by "and", add a full stop, \
        correct a name, remove the quotes, or remove the repeated word.""");
  }

  /** What may close a sentence after its full stop, or stand where the full stop is missing. */
  private static final String CLOSERS = ")]\"'”’*_";

  /** English has these twice in a row: "checked that that works", "logged in in time". */
  private static final Set<String> MAY_REPEAT = Set.of("that", "had", "in", "on");

  /** The Kubernetes style guide writes these in lower case. */
  private static final Set<String> PROGRAMS = Set.of("Kubeadm", "Kubectl", "Kubelet");

  @Override
  public void check(Prose prose, Context context, Findings findings) {
    Span note = checkQuotes(prose, findings);
    FirstWord.check(prose, note, context.inDraft(), findings);
    checkEnd(prose, note, findings);
    List<Prose.Word> words = prose.words();
    checkRepeats(prose, words, findings);
    checkProgramNames(words, findings);
  }

  /** Such quotes are left over from YAML. Returns the part of the text that is inside them. */
  private static Span checkQuotes(Prose prose, Findings findings) {
    String text = prose.text();
    Span all = new Span(0, text.length());
    char quote = text.length() < 3 ? ' ' : text.charAt(0);
    int last = text.length() - (text.endsWith(quote + ".") ? 2 : 1);
    if ((quote != '"' && quote != '\'') || text.charAt(last) != quote || last < 2) {
      return all;
    }
    String escaped = quote == '"' ? "\\\"" : "''";
    List<Edit> edits = new ArrayList<>(List.of(new Edit(new Span(0, 1), "")));
    int open = 0;
    for (int at = 1; at < last; at++) {
      if (at + 1 < last && text.startsWith(escaped, at)) {
        edits.add(new Edit(new Span(at, at + 1), ""));
        at++;
      } else if (text.charAt(at) == quote && !prose.isVerbatim(at) && !isApostrophe(text, at)) {
        open += Lines.isSpace(text.charAt(at - 1)) || text.charAt(at - 1) == '(' ? 1 : -1;
        if (open < 0) {
          // The first quote has its partner here: "Fast" is now called "quick".
          return all;
        }
      }
    }
    boolean secondStop = last < text.length() - 1 && text.charAt(last - 1) == '.';
    edits.add(new Edit(new Span(last, secondStop ? last + 2 : last + 1), ""));
    findings
        .report(new Span(0, 1), "The whole note is in quotes. Remove them.")
        .fix(Fix.offered("Remove the quotes", edits));
    return new Span(1, last < text.length() - 1 ? text.length() : last);
  }

  private static boolean isApostrophe(String text, int at) {
    return text.charAt(at) == '\''
        && !Lines.isSpace(text.charAt(at - 1))
        && Character.isLetter(text.charAt(at + 1));
  }

  private static void checkEnd(Prose prose, Span note, Findings findings) {
    String text = prose.text();
    int end = Lines.trimmedEnd(text, note.start(), note.end());
    int inside = end;
    while (inside > note.start() && CLOSERS.indexOf(text.charAt(inside - 1)) >= 0) {
      inside--;
    }
    if (inside == note.start()
        || !prose.isOneParagraph()
        || prose.isCutShort()
        || text.indexOf(' ') < 0) {
      return;
    }
    char last = text.charAt(inside - 1);
    boolean wrongMark = inside == end && (last == ',' || last == ';');
    if (wrongMark
        || (Character.isLetterOrDigit(last) && !Character.isIdeographic(last))
        || "`(/%+".indexOf(last) >= 0) {
      Span mark = new Span(end - 1, end);
      findings
          .report(mark, "End the sentence with a full stop.")
          .fix(
              Fix.offered(
                  "Add a full stop", wrongMark ? new Edit(mark, ".") : Edit.insert(end, ".")));
    }
  }

  private static void checkProgramNames(List<Prose.Word> words, Findings findings) {
    for (Prose.Word word : words) {
      if (PROGRAMS.contains(word.text()) && !word.opensSentence()) {
        String right = word.text().toLowerCase(Locale.ROOT);
        findings
            .report(
                word.span(), Findings.quote(right) + " is written in lower case inside a sentence.")
            .fix(Fix.changeTo(word.span(), right));
      }
    }
  }

  private static void checkRepeats(Prose prose, List<Prose.Word> words, Findings findings) {
    for (int i = 1; i < words.size(); i++) {
      Prose.Word first = words.get(i - 1);
      Prose.Word second = words.get(i);
      // A capital in the second shows a name, as in "the service Service".
      if (second.span().start() == first.span().end() + 1
          && prose.text().charAt(first.span().end()) == ' '
          && Character.isLowerCase(second.text().charAt(0))
          && (second.text().equals(first.text())
              || (first.opensSentence() && second.text().equalsIgnoreCase(first.text())))
          && !MAY_REPEAT.contains(second.text().toLowerCase(Locale.ROOT))) {
        Span repeat = new Span(first.span().end(), second.span().end());
        findings
            .report(second.span(), Findings.quote(second.text()) + " is written twice.")
            .fix(Fix.offered("Remove the repeated word", new Edit(repeat, "")));
      }
    }
  }
}
