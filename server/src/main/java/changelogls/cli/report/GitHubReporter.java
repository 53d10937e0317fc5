package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.ControlCharacters;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.text.Text;
import java.util.List;

/** Workflow commands, which GitHub Actions shows as annotations. */
public record GitHubReporter(Console console) implements Reporter {
  @Override
  public void file(InputFile input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    String file = RelativeNames.inRepository(input, console.folder());
    for (Finding finding : findings) {
      ReportedRange place = ReportedRange.of(text, finding.span());
      String level =
          switch (finding.severity()) {
            case ERROR -> "error";
            case WARNING -> "warning";
            case INFORMATION, HINT, OFF -> "notice";
          };
      StringBuilder command = new StringBuilder("::" + level + " file=" + property(file));
      command.append(",line=").append(place.line()).append(",endLine=").append(place.endLine());
      // GitHub takes columns only within one line.
      if (place.line() == place.endLine()) {
        command.append(",col=").append(place.column());
        command.append(",endColumn=").append(place.endColumn());
      }
      // The job's log shows the message alone, so that names the place too.
      String message = file + ":" + place.line() + ": " + finding.messageWithLines(text);
      command.append(",title=").append(finding.rule()).append("::").append(data(message));
      console.out().println(command);
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    console.tell(summary);
  }

  @Override
  public void failure(String message, Console to) {
    to.out().println("::error::" + data(message));
  }

  private static String data(String text) {
    return ControlCharacters.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
