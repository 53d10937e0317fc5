package changelogls.cli.report;

import static changelogls.config.Json.object;

import changelogls.cli.files.InputFile;
import changelogls.cli.terminal.Console;
import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.lsp.Server;
import changelogls.text.Span;
import changelogls.text.Text;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A SARIF 2.1.0 log. Its frame is written around the results, so that they can be streamed. */
public final class SarifReporter implements Reporter {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final Console console;
  private final JsonRows results;

  public SarifReporter(Console console) {
    this.console = console;
    this.results = new JsonRows(console.out());
    results.write(
        json -> {
          json.beginObject().name("$schema").value(SCHEMA).name("version").value("2.1.0");
          json.name("runs").beginArray().beginObject();
          json.name("tool").jsonValue(object("driver", driver()).toString());
          json.name("columnKind").value("utf16CodeUnits").name("results");
        });
  }

  @Override
  public void file(InputFile input, CheckedFile report, List<Finding> findings) {
    Text text = report.text();
    String uri = uriOf(input);
    for (Finding finding : findings) {
      JsonObject result =
          object(
              "ruleId", finding.rule(),
              "level", level(finding.severity()),
              "message", message(finding.messageWithLines(text)),
              "locations", List.of(location(uri, text, finding.span())));
      JsonArray others = new JsonArray();
      for (Finding.Related related : finding.related()) {
        JsonObject other = location(uri, text, related.span());
        other.addProperty("id", others.size() + 1);
        other.add("message", message(related.message()));
        others.add(other);
      }
      if (!others.isEmpty()) {
        result.add("relatedLocations", others);
      }
      results.add(result);
    }
  }

  @Override
  public void end(String summary, boolean complete) {
    results.close(
        json -> {
          json.name("invocations").beginArray().beginObject();
          json.name("executionSuccessful").value(complete).endObject().endArray();
          json.endObject().endArray().endObject();
        });
    console.tell(summary);
  }

  private static JsonObject driver() {
    JsonArray rules = new JsonArray();
    for (Rule rule : Rules.ALL) {
      About about = rule.about();
      String help = about.why() + "\n\n" + about.fix();
      JsonObject described =
          object(
              "id", about.name(),
              "shortDescription", object("text", about.finds()),
              "fullDescription", object("text", about.why()),
              "help", object("text", help, "markdown", help));
      if (about.severity() != Severity.OFF) {
        described.add("defaultConfiguration", object("level", level(about.severity())));
      }
      rules.add(described);
    }
    return object("name", "changelog-ls", "version", Server.version(), "rules", rules);
  }

  private String uriOf(InputFile input) {
    String name = RelativeNames.inRepository(input, console.folder());
    Path file = input.file();
    return file != null && (name.startsWith("/") || name.startsWith(":/", 1))
        ? file.toUri().toASCIIString()
        : URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  private static JsonObject location(String uri, Text text, Span span) {
    ReportedRange place = ReportedRange.of(text, span);
    JsonObject region =
        object(
            "startLine", place.line(),
            "startColumn", place.column(),
            "endLine", place.endLine(),
            "endColumn", place.endColumn());
    JsonObject physical = object("artifactLocation", object("uri", uri), "region", region);
    return object("physicalLocation", physical);
  }

  /**
   * In a SARIF message, braces make a placeholder and {@code [text](target)} makes a link. Other
   * brackets are plain text, so brackets are escaped only in a message that could hold a link.
   */
  private static JsonObject message(String text) {
    String unlinked = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
    return object("text", unlinked.replace("{", "{{").replace("}", "}}"));
  }

  private static String level(Severity severity) {
    return switch (severity) {
      case ERROR -> "error";
      case WARNING -> "warning";
      case INFORMATION, HINT, OFF -> "note";
    };
  }
}
