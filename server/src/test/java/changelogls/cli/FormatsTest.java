package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.terminal.OutputTarget;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest extends CommandFixture {
  private static final String STEERING = "\033[2J\u009B\u202E\u2066\177";

  /** The finding's message quotes the first heading. */
  private static String quoting(String heading) {
    String entry = "\n\n- Fixed a leak. (#8)\n\n";
    return HEAD + "### " + heading + entry + "### Other" + entry;
  }

  @Test
  void jsonHasTheDocumentedFields() throws IOException {
    write("CHANGELOG.md", REPEATED);
    Run run = run("check", "--format", "json");
    JsonObject row = rows(run).get(0);
    assertThat(row.remove("message").getAsString()).endsWith("The first copy is on line 3.");
    assertThat(row)
        .isEqualTo(
            JsonParser.parseString(
                """
                {"file": "CHANGELOG.md", "line": 4, "column": 1, "endLine": 4, "endColumn": 21,
                 "rule": "duplicate-entry", "severity": "warning"}"""));
    assertThat(run.err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "gitlab"})
  void nothingFoundIsAnEmptyArray(String format) {
    assertThat(run("check", "--format", format, "gone.md").out()).isEqualTo("[]\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "github", "gitlab", "sarif"})
  void aBomAndCrlfChangeNothing(String format) throws IOException {
    String text = "- Faster start. (#TBD)\n- Fixed a leak. (#8)\n- Fixed a leak. (#8)\n";
    write("CHANGELOG.md", text);
    Run plain = run("check", "--format", format);
    write("CHANGELOG.md", "\uFEFF" + text.replace("\n", "\r\n"));
    assertThat(run("check", "--format", format)).isEqualTo(plain);
    assertThat(plain.out()).contains("reference-placeholder");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check",
        "check --format=json",
        "check --format=github",
        "check --format=gitlab",
        "check --format=sarif",
        "fix",
        "fix --diff"
      })
  void nothingSteersATerminal(String command) throws IOException {
    write(
        "a\033[2J\n::error::changelog.md", quoting(STEERING) + ("- " + STEERING + "\n").repeat(2));
    String[] args = (command + " . gone\033[2J.md").split(" ");
    Run run = runOn(OutputTarget.TERMINAL, Map.of("NO_COLOR", "1"), args);
    assertThat(run.out()).contains("changelog.md");
    assertThat(run.err()).contains("gone<U+001B>[2J.md");
    assertThat((run.out() + run.err()).replace("\r\033[K", ""))
        .doesNotContain("\033", "\u009B", "\u202E", "\u2066", "\177", "\n::error::");
  }

  @Test
  void jsonKeepsTheValueOfWhatItEscapes() throws IOException {
    write("a\177\033changelog.md", REPEATED);
    assertThat(findings(run("check", "--format=json")))
        .containsExactly("a\177\033changelog.md:4 duplicate-entry");
  }

  @Test
  void gitHubCommandsAreEscapedAndStartFromTheRepository() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    write("a,b:c/CHANGELOG.md", quoting("100%0A"));
    Run run = Run.in(folder.resolve("a,b:c"), "check", "--format=github");
    assertThat(run.out())
        .startsWith(
            "::notice file=a%2Cb%3Ac/CHANGELOG.md,line=9,endLine=9,col=1,endColumn=21,"
                + "title=duplicate-entry::a,b:c/CHANGELOG.md:9: ")
        .contains("100%250A")
        .hasLineCount(1);
  }

  @Test
  void gitHubGetsNoColumnsForSeveralLines() throws IOException {
    write("CHANGELOG.md", HEAD + "- Fixed\n  a leak. (#8)\n".repeat(2));
    assertThat(run("check", "--format=github").out())
        .startsWith("::warning file=CHANGELOG.md,line=5,endLine=6,title=");
  }

  @Test
  void gitLabFingerprintsAreDistinctAndOutliveMoves() throws IOException {
    String text = REPEATED + "- Fixed a leak. (#8)\n";
    write("CHANGELOG.md", text);
    List<JsonObject> before = rows(run("check", "--format=gitlab"));
    write("CHANGELOG.md", "# Changelog\n\n" + text.replace("1.1.0", "2.0.0"));
    List<JsonObject> after = rows(run("check", "--format=gitlab"));
    assertThat(after.stream().map(row -> row.get("fingerprint")).toList())
        .hasSize(2)
        .doesNotHaveDuplicates()
        .isEqualTo(before.stream().map(row -> row.get("fingerprint")).toList());
    assertThat(after.get(0).toString())
        .contains(
            "\"check_name\":\"duplicate-entry\"",
            "\"severity\":\"minor\"",
            "\"location\":{\"path\":\"CHANGELOG.md\",\"lines\":{\"begin\":6,\"end\":6}}");
  }

  @Test
  void sarifFitsItsSchema() throws IOException {
    Schema schema;
    try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
    }
    write("my notes/CHANGELOG.md", quoting("a {0} \\[b](1)"));
    write("NEWS.md", MISMATCHED);
    String log = run("check", "--format=sarif").out();
    assertThat(schema.validate(log, InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(log.replace("\"error\"", "\"bad\""), InputFormat.JSON)).isNotEmpty();
    assertThat(log)
        .contains("my%20notes/CHANGELOG.md", "relatedLocations", "a {{0}}", "Successful\":true")
        .doesNotContain("[b](1)");

    assertThat(JsonParser.parseString(log).getAsJsonObject().has("$schema")).isTrue();
    write("plain/CHANGELOG.md", "- Fixed a leak. (#8, @ada) [SIG node]");
    assertThat(run("check", "--format=sarif", "plain").out()).contains("as [SIG Node].");

    String failed = run("check", "--format=sarif", "gone.md").out();
    assertThat(schema.validate(failed, InputFormat.JSON)).isEmpty();
    assertThat(failed).contains("Successful\":false");
  }
}
