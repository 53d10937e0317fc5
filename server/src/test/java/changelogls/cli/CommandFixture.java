package changelogls.cli;

import changelogls.Sample;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.OutputTarget;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A folder to run commands in, and changelogs with one fault each. */
public abstract class CommandFixture {
  public static final String HEAD = "## 1.1.0\n\n";
  public static final String CLEAN = HEAD + "- Fixed a leak. (#8)\n";
  public static final String REPEATED = CLEAN + "- Fixed a leak. (#8)\n";
  public static final String WRONG_LINK = Sample.expand("[#41]({U}/pull/14)");
  protected static final String MISMATCHED = HEAD + "- Faster start. (" + WRONG_LINK + ")\n";

  public @TempDir Path folder;

  protected Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  protected Run run(String... args) {
    return Run.in(folder, args);
  }

  protected Run runOn(OutputTarget to, Map<String, String> environment, String... args) {
    return runInto(new StringWriter(), to, environment, args);
  }

  protected Run runInto(
      Writer out, OutputTarget to, Map<String, String> environment, String... args) {
    StringWriter err = new StringWriter();
    int code = RootCommand.run(console(out, err, to, environment), args);
    return new Run(code, out.toString(), err.toString());
  }

  protected Console console(
      Writer out, Writer err, OutputTarget to, Map<String, String> environment) {
    return new Console(
        folder,
        environment,
        new ByteArrayInputStream(new byte[0]),
        new PrintWriter(out),
        new PrintWriter(err),
        to,
        to);
  }

  protected static List<JsonObject> rows(Run run) {
    return JsonParser.parseString(run.out()).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  /** Each as {@code file:line rule}. */
  protected static List<String> findings(Run run) {
    return rows(run).stream()
        .map(
            row ->
                row.get("file").getAsString()
                    + ":"
                    + row.get("line")
                    + " "
                    + row.get("rule").getAsString())
        .toList();
  }

  protected static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
