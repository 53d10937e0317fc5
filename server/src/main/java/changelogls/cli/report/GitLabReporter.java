package changelogls.cli.report;

import changelogls.cli.files.Input;
import changelogls.cli.since.FindingIdentity;
import changelogls.cli.terminal.Console;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.text.Text;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** GitLab's Code Quality report. */
public record GitLabReporter(Console console, JsonRows rows) implements Reporter {
  @Override
  public void file(Input input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    String file = RelativeNames.inRepository(input, console.folder());
    Map<String, Integer> seen = new HashMap<>();
    for (FindingIdentity trace : FindingIdentity.of(report, findings)) {
      Finding finding = trace.finding();
      ReportedRange place = ReportedRange.of(text, finding.span());
      JsonObject lines = new JsonObject();
      lines.addProperty("begin", place.line());
      lines.addProperty("end", place.endLine());
      JsonObject location = JsonRows.object("path", file);
      location.add("lines", lines);

      // GitLab tells new findings by their fingerprints, so no line number goes into one.
      String identity = file + "\n" + trace.inPassage();
      identity += "\n" + seen.merge(identity, 1, Integer::sum);
      UUID fingerprint = UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8));

      JsonObject row = JsonRows.object("description", finding.messageWithLines(text));
      row.addProperty("check_name", finding.rule());
      row.addProperty("fingerprint", fingerprint.toString());
      row.addProperty(
          "severity",
          switch (finding.severity()) {
            case ERROR -> "major";
            case WARNING -> "minor";
            case INFORMATION, HINT, OFF -> "info";
          });
      row.add("location", location);
      rows.add(row);
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    rows.close();
    console.tell(summary);
  }
}
