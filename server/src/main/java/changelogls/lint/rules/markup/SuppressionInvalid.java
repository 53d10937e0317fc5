package changelogls.lint.rules.markup;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.maps.MapFile;
import changelogls.model.Passage;
import changelogls.model.SuppressionComment;
import changelogls.model.SuppressionComment.Command;
import changelogls.prose.Spelling;
import changelogls.text.Span;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

public final class SuppressionInvalid extends AbstractRule implements Rule.OnPassage, Rule.OnMap {
  public SuppressionInvalid() {
    super(
        "suppression-invalid",
        Severity.ERROR,
        "A `changelog-ls-` comment with an unknown word or rule.",
        """
        Such a comment does not turn off what its writer meant it to. It may be there to protect \
        text from a fix, so nothing in the file is fixed automatically until the comment is \
        corrected. That holds even if this rule is turned off.""",
        """
        <!-- changelog-ls-disable-next duplicate-entries -->
        - Fixed a leak. (#8)
        """,
        "Offered: change to the most similar known word or rule, or put `--` before a reason.");
  }

  private static final String CONSEQUENCE = " Until this is corrected, automatic fixes are off.";
  private static final List<String> DASHES = List.of("-", "–", "—");

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    if (passage.comments().isEmpty()) {
      return;
    }
    for (SuppressionComment comment : SuppressionComment.in(passage)) {
      check(comment, passage.source(), findings);
    }
  }

  @Override
  public void checkMap(MapFile file, Context context, Findings findings) {
    for (SuppressionComment comment : file.suppressionComments()) {
      check(comment, file.source(), findings);
    }
  }

  private static void check(SuppressionComment comment, String source, Findings findings) {
    if (comment.command() == null) {
      reportCommand(source, comment.commandWord(), findings);
    } else {
      checkRules(source, comment.rules(), findings);
    }
  }

  private static void reportCommand(String source, Span span, Findings findings) {
    String word = span.of(source);
    report(
        span, "Unknown instruction " + Findings.quote(word) + ".", nearestCommand(word), findings);
  }

  /** Other linters say "ignore", "disable-line" and "disable-next-line". */
  private static String nearestCommand(String word) {
    String typed = word.toLowerCase(Locale.ROOT);
    if (typed.contains("next") || typed.endsWith("line") || typed.endsWith("ignore")) {
      return Command.DISABLE_NEXT.word();
    }
    List<String> near =
        Spelling.nearest(
            typed,
            List.of(Command.DISABLE_NEXT.word(), Command.DISABLE.word(), Command.ENABLE.word()));
    return near.isEmpty() ? Command.DISABLE.word() : near.get(0);
  }

  /** Only the first unknown word is reported, since the rest may be a reason. */
  private static void checkRules(String source, List<Span> words, Findings findings) {
    List<String> known = Rules.names();
    for (Span span : words) {
      String word = span.of(source);
      if (DASHES.contains(word)) {
        report(span, "A reason must follow two dashes.", "--", findings);
        return;
      }
      if (!known.contains(word)) {
        List<String> near = Spelling.nearest(word, known);
        String problem = "Unknown rule " + Findings.quote(word) + ".";
        report(span, problem, near.isEmpty() ? null : near.get(0), findings);
        return;
      }
    }
  }

  private static void report(Span span, String problem, @Nullable String meant, Findings findings) {
    if (meant == null) {
      findings.report(span, problem + " If it starts a reason, put -- before it." + CONSEQUENCE);
    } else {
      findings
          .report(span, problem + " Did you mean " + Findings.quote(meant) + "?" + CONSEQUENCE)
          .fix(Fix.changeTo(span, meant));
    }
  }
}
