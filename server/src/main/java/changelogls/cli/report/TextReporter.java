package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.cli.terminal.ControlCharacters;
import changelogls.cli.terminal.Palette;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.text.Span;
import changelogls.text.Text;
import java.io.PrintWriter;
import java.util.List;

/** For people: each finding with its source line, and the places that explain it. */
public record TextReporter(PrintWriter out, Palette palette) implements Reporter {
  @Override
  public void file(InputFile input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    String name = ControlCharacters.line(input.name());
    for (Finding finding : findings) {
      ReportedRange place = ReportedRange.of(text, finding.span());
      String fixable = Tally.isFixable(report, finding) ? " (fixable)" : "";
      out.println(
          palette.strong(name + ":" + place.line() + ":" + place.column() + ":")
              + " "
              + palette.of(finding.severity(), finding.severity().label() + ":")
              + " "
              + ControlCharacters.line(finding.message())
              + " "
              + palette.faint("[" + finding.rule() + "]" + fixable));
      Excerpt own = Excerpt.of(text, finding.span());
      print(text, finding.span(), own, palette.of(finding.severity(), "^".repeat(own.width())));
      for (Finding.Related related : finding.related()) {
        Excerpt other = Excerpt.of(text, related.span());
        String marker = "-".repeat(other.width()) + " " + ControlCharacters.line(related.message());
        print(text, related.span(), other, palette.faint(marker));
      }
      out.println();
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    if (!summary.isEmpty()) {
      out.println(summary);
    }
  }

  private void print(Text text, Span span, Excerpt excerpt, String marker) {
    String number = String.valueOf(text.position(span.start()).line() + 1);
    int gutter = String.valueOf(text.lineCount()).length() + 2;
    out.println(
        palette.faint(" ".repeat(gutter - number.length()) + number + " | ") + excerpt.line());
    out.println(palette.faint(" ".repeat(gutter) + " | ") + " ".repeat(excerpt.indent()) + marker);
  }
}
