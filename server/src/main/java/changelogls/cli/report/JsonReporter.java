package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.config.Json;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.text.Text;
import java.util.List;

/** For scripts: one flat array. */
public record JsonReporter(JsonRows rows) implements Reporter {
  @Override
  public void file(InputFile input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    for (Finding finding : findings) {
      ReportedRange place = ReportedRange.of(text, finding.span());
      rows.add(
          Json.object(
              "file", input.name(),
              "line", place.line(),
              "column", place.column(),
              "endLine", place.endLine(),
              "endColumn", place.endColumn(),
              "rule", finding.rule(),
              "severity", finding.severity().label(),
              "message", finding.messageWithLines(text)));
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    rows.close();
  }
}
