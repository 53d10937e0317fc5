package changelogls.cli.report;

import changelogls.cli.files.Input;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.text.Text;
import com.google.gson.JsonObject;
import java.util.List;

/** For scripts: one flat array. */
public record JsonReporter(JsonRows rows) implements Reporter {
  @Override
  public void file(Input input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    for (Finding finding : findings) {
      ReportedRange place = ReportedRange.of(text, finding.span());
      JsonObject row = JsonRows.object("file", input.name());
      row.addProperty("line", place.line());
      row.addProperty("column", place.column());
      row.addProperty("endLine", place.endLine());
      row.addProperty("endColumn", place.endColumn());
      row.addProperty("rule", finding.rule());
      row.addProperty("severity", finding.severity().label());
      row.addProperty("message", finding.messageWithLines(text));
      rows.add(row);
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    rows.close();
  }
}
