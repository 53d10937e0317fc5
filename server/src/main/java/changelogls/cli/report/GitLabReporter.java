package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.cli.since.FindingIdentity;
import changelogls.cli.terminal.Console;
import changelogls.config.Json;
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
  public void file(InputFile input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    String file = RelativeNames.inRepository(input, console.folder());
    Map<String, Integer> seen = new HashMap<>();
    for (FindingIdentity known : FindingIdentity.of(report, findings)) {
      Finding finding = known.finding();
      ReportedRange place = ReportedRange.of(text, finding.span());
      JsonObject lines = Json.object("begin", place.line(), "end", place.endLine());

      // GitLab tells new findings by their fingerprints, so no line number goes into one.
      String identity = file + "\n" + known.inPassage();
      identity += "\n" + seen.merge(identity, 1, Integer::sum);
      UUID fingerprint = UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8));

      String severity =
          switch (finding.severity()) {
            case ERROR -> "major";
            case WARNING -> "minor";
            case INFORMATION, HINT, OFF -> "info";
          };
      rows.add(
          Json.object(
              "description", finding.messageWithLines(text),
              "check_name", finding.rule(),
              "fingerprint", fingerprint.toString(),
              "severity", severity,
              "location", Json.object("path", file, "lines", lines)));
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    rows.close();
    console.tell(summary);
  }
}
