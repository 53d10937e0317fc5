package changelogls.cli;

import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Position;
import changelogls.text.Text;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "check", description = "Reports the faults in changelogs.")
@SuppressWarnings("NullAway.Init")
final class CheckCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON
  }

  @ParentCommand RootCommand root;

  @Parameters(
      paramLabel = "PATH",
      description = "A file, a folder to search, or - for standard input.")
  List<String> paths = new ArrayList<>();

  @Option(names = "--format", description = "text or json.")
  Format format = Format.TEXT;

  @Override
  public Integer call() {
    Console console = root.console;
    Inputs inputs = new Inputs(paths, console);
    boolean faulty = false;
    JsonArray json = new JsonArray();
    for (Input input : inputs.list()) {
      try {
        Report report = input.project().check(Changelog.parse(input.read(console)));
        Text text = report.changelog().text();
        for (Finding finding : report.findings()) {
          faulty |= finding.severity().isAtLeast(Severity.WARNING);
          Position start = text.position(finding.span().start());
          Position end = text.position(finding.span().end());
          JsonObject row = new JsonObject();
          row.addProperty("file", input.name());
          row.addProperty("line", start.line() + 1);
          row.addProperty("column", start.column() + 1);
          row.addProperty("endLine", end.line() + 1);
          row.addProperty("endColumn", end.column() + 1);
          row.addProperty("rule", finding.rule());
          row.addProperty("severity", finding.severity().label());
          row.addProperty("message", finding.messageWithLines(text));
          json.add(row);
          if (format == Format.TEXT) {
            console
                .out()
                .printf(
                    "%s:%d:%d: %s: %s [%s]%n    %s%n",
                    input.name(),
                    start.line() + 1,
                    start.column() + 1,
                    finding.severity().label(),
                    finding.messageWithLines(text),
                    finding.rule(),
                    text.slice(text.line(start.line())));
          }
        }
      } catch (IOException e) {
        inputs.fail(input, e);
      }
    }
    if (format == Format.JSON) {
      console.out().println(json);
    }
    return inputs.failed()
        ? RootCommand.COULD_NOT_RUN
        : faulty ? RootCommand.FINDINGS : RootCommand.CLEAN;
  }
}
