package changelogls.lint.rules.markup;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Credit;
import changelogls.syntax.Block;
import changelogls.syntax.Oddity;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

public final class MarkupUnclosed extends AbstractRule implements Rule.OnPassage {
  public MarkupUnclosed() {
    super(
        "markup-unclosed",
        Severity.WARNING,
        "A backtick, code fence, comment or parenthesis without its partner.",
        """
        A missing backtick turns the text between two pieces of code into code, links \
        included. A fence or a comment that stays open swallows the releases below it. A \
        backtick that stands alone or in quotes is taken for the character itself, and is not \
        reported. Neither is the parenthesis of a smiley or a range.""",
        """
        - Renamed `open` to `connect. (#5)
        """,
        "Offered: add the missing backtick, remove the stray one, or move text off a closing fence.");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    if (passage.block().text().length() == 0) {
      checkBlock(passage, findings);
      return;
    }
    Span parenthesis = null;
    for (int i = 0; i < passage.oddities().size(); i++) {
      Oddity oddity = passage.oddities().get(i);
      if (oddity.sort() == Oddity.Sort.BACKTICKS) {
        // Past a stray backtick there is no telling what is code, so nothing more is reported.
        reportBackticks(passage, oddity.span(), findings);
        return;
      }
      parenthesis = oddity.sort() == Oddity.Sort.PARENTHESIS ? oddity.span() : parenthesis;
    }
    if (parenthesis != null && opensARemark(passage, parenthesis.start())) {
      findings.report(parenthesis, "This parenthesis is never closed. Close it, or remove it.");
    }
  }

  private static void checkBlock(Passage passage, Findings findings) {
    String source = passage.source();
    int start = passage.block().contentStart();
    Span fence = passage.block().openFence();
    if (fence == null && passage.kind() == Block.Kind.CODE) {
      fence = fenceClosedByAnother(source, start);
    }
    if (fence != null) {
      reportFence(passage, fence, findings);
    } else if (passage.kind() == Block.Kind.HTML
        && source.startsWith("<!--", start)
        && passage.comments().isEmpty()) {
      findings.report(
          new Span(start, start + "<!--".length()),
          "This comment is never closed, so it hides the text below it. Close it with -->.");
    }
  }

  private static void reportFence(Passage passage, Span opening, Findings findings) {
    String source = passage.source();
    String fence = source.substring(opening.start(), runEnd(source, opening.start()));
    // Generators append a note's credit to its last line, even if that is a closing fence.
    int last = source.lastIndexOf(fence.concat(" ("));
    int line = last < 0 ? 0 : Lines.start(source, last);
    if (line > opening.start() && source.substring(line, last).isBlank()) {
      Span gap = new Span(last + fence.length(), last + fence.length() + 1);
      String nextLine = Lines.breakOf(source) + source.substring(line, last);
      findings
          .report(
              new Span(last, Lines.end(source, last)),
              "This line does not close the code block, because there is more text on it. Move that text to the next line.")
          .fix(Fix.offered("Move the text to the next line", new Edit(gap, nextLine)));
    } else {
      findings.report(
          opening,
          "This code block is never closed, so the text below it shows as code. Close it with "
              + fence
              + " on a line of its own.");
    }
  }

  /** A second opening fence inside the code shows that the closing fence is the next block's. */
  private static @Nullable Span fenceClosedByAnother(String source, int start) {
    if (!source.startsWith("```", start)) {
      return null;
    }
    Span opening = new Span(start, Lines.trimmedEnd(source, start, Lines.end(source, start)));
    String fence = source.substring(start, runEnd(source, start));
    for (int line = Lines.next(source, start); line < source.length(); ) {
      int end = Lines.end(source, line);
      int at = Lines.trimmedStart(source, line, end);
      if (at - line <= start
          && source.startsWith(fence, at)
          && at + fence.length() < end
          && Character.isLetter(source.charAt(at + fence.length()))) {
        return opening;
      }
      line = Lines.next(source, end);
    }
    return null;
  }

  private static void reportBackticks(Passage passage, Span unpaired, Findings findings) {
    String source = passage.source();
    Span stray = firstOutOfStep(passage, unpaired);
    char before = charAt(source, stray.start() - 1);
    char after = charAt(source, stray.end());
    boolean emptyCode = stray.length() == 2 && Lines.isSpace(before) && Lines.isSpace(after);
    if (emptyCode || isCharacterItself(before, after) || isOldQuote(passage, stray)) {
      return;
    }
    Findings.Details details =
        findings.report(
            stray,
            stray.length() == 1
                ? "This backtick has no partner. Add the other one, or remove it."
                : "These backticks have no partner of the same length. Add one, or remove them.");
    Edit partner = partnerFor(passage, stray, before, after);
    if (partner != null) {
      details.fix(Fix.offered("Add the missing backtick", partner));
    }
    details.fix(Fix.offered("Remove the stray backtick", Edit.delete(stray)));
  }

  /**
   * After a missing backtick, each one pairs with the wrong neighbour and the last is left over.
   * The mistake is at the first code span that ends where a piece of code would begin.
   */
  private static Span firstOutOfStep(Passage passage, Span unpaired) {
    String source = passage.source();
    for (Span code : passage.literals()) {
      if (code.start() < unpaired.start() && source.charAt(code.start()) == '`') {
        Span opener = new Span(code.start(), runEnd(source, code.start()));
        if (opensCode(
            charAt(source, code.end() - opener.length() - 1), charAt(source, code.end()))) {
          return opener;
        }
      }
    }
    return unpaired;
  }

  /** Guesses that the code is one word. Null if the backtick could be either end of it. */
  private static @Nullable Edit partnerFor(Passage passage, Span stray, char before, char after) {
    String source = passage.source();
    Span text = passage.block().text();
    int step = opensCode(before, after) ? 1 : Character.isLetterOrDigit(after) ? 0 : -1;
    int from = step > 0 ? stray.end() : stray.start() - 1;
    int at = from;
    while (step != 0 && at >= text.start() && at < text.end() && source.charAt(at) > ' ') {
      if (source.charAt(at) == '`') {
        return null;
      }
      at += step;
    }
    while (at != from && (step > 0 ? ".,;:" : "(").indexOf(source.charAt(at - step)) >= 0) {
      at -= step;
    }
    return at == from ? null : Edit.insert(step > 0 ? at : at + 1, stray.of(source));
  }

  private static boolean opensCode(char before, char after) {
    return (Lines.isSpace(before) || before == '(' || before == '[')
        && !Lines.isSpace(after)
        && ",;)".indexOf(after) < 0;
  }

  private static boolean isCharacterItself(char before, char after) {
    return (before == after && (before == '"' || before == '\''))
        || (before == '(' && after == ')')
        || (before == ' ' && after == ' ');
  }

  /** Older tools quote `like this', and entries quote their messages. */
  private static boolean isOldQuote(Passage passage, Span stray) {
    String source = passage.source();
    int quote = source.indexOf('\'', stray.end());
    return stray.length() == 1
        && quote > 0
        && source.lastIndexOf('`', quote) == stray.start()
        && !Lines.isSpace(source.charAt(quote - 1))
        && !Character.isLetter(charAt(source, quote + 1));
  }

  /** A parenthesis in a credit or a broken link is left to reference-malformed. */
  private static boolean opensARemark(Passage passage, int open) {
    String source = passage.source();
    Credit credit = passage.credit();
    int end = passage.block().text().end();
    char after = charAt(source, open + 1);
    // A sentence that has not ended may go on in the next block.
    boolean ended = credit != null || ".)".indexOf(source.charAt(end - 1)) >= 0;
    return Lines.isSpace(charAt(source, open - 1))
        && (Character.isLetter(after) || after == '`')
        && !source.startsWith("http", open + 1)
        && ended
        && !isRange(passage, open)
        && (credit == null || !isUnbalanced(credit.span().of(source)));
  }

  /** A half-open range, such as "(min, max]", ends with a square bracket. */
  private static boolean isRange(Passage passage, int open) {
    int close = passage.source().indexOf(']', open);
    return close >= 0 && passage.source().lastIndexOf('[', close) < open;
  }

  private static boolean isUnbalanced(String credit) {
    return credit.replace("(", "").length() < credit.replace(")", "").length();
  }

  private static int runEnd(String source, int start) {
    int end = start;
    while (end < source.length() && source.charAt(end) == source.charAt(start)) {
      end++;
    }
    return end;
  }

  private static char charAt(String source, int at) {
    return at >= 0 && at < source.length() ? source.charAt(at) : '\n';
  }
}
