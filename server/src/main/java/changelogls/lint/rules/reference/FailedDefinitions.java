package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Passage;
import changelogls.syntax.DefinitionLine;
import changelogls.syntax.Oddity;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.write.LinkEdits;

/**
 * For {@link ReferenceMalformed}: link definitions that Markdown reads as text. One line of text
 * turns all the definitions directly below it into text too, and only that cause is reported.
 */
final class FailedDefinitions {
  private FailedDefinitions() {}

  /** Returns whether it has reported any. */
  static boolean report(Passage passage, Findings findings) {
    int earlier = findings.count();
    String source = passage.source();
    String lineBreak = Lines.breakOf(source);
    int afterPrevious = -1;
    for (Oddity oddity : passage.oddities()) {
      Span span = oddity.span();
      DefinitionLine line =
          oddity.sort() == Oddity.Sort.DEFINITION ? DefinitionLine.of(source, span) : null;
      if (line == null) {
        continue;
      }
      if (!line.wellFormed()) {
        reportBroken(line, span, source, findings);
      } else if (span.start() != afterPrevious && span.start() > passage.block().text().start()) {
        findings
            .report(span, "This link definition shows as text. Put a blank line above it.")
            .fix(Fix.offered("Add a blank line", Edit.insert(span.start(), lineBreak)));
      }
      afterPrevious = Lines.next(source, span.end());
    }
    return findings.count() > earlier;
  }

  /** "[1] https://…" and "[See: https://…]" are prose, unless they spoil a definition below. */
  private static void reportBroken(
      DefinitionLine line, Span span, String source, Findings findings) {
    int next = Lines.next(source, span.end());
    DefinitionLine below = DefinitionLine.of(source, new Span(next, Lines.end(source, next)));
    if (line.label().matches("(?i)[#@!]\\S+|v?\\d+\\.\\d\\S*|unreleased")
        || (below != null && below.wellFormed())) {
      String mended = LinkEdits.definition(line.label(), line.url());
      findings
          .report(span, "This link definition is broken, and shows as text. Write [label]: url.")
          .fix(Fix.offered("Correct the definition", new Edit(span, mended)));
    }
  }
}
