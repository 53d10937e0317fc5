package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.SettingsReader;
import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Manual;
import changelogls.lint.rules.Rules;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The files that are made from the rules. With {@code -Dregenerate} it writes them. */
class GeneratedFilesTest {
  private static final String COMMAND =
      "mvn -q -pl server -Dquick test -Dtest=GeneratedFilesTest -Dregenerate";
  private static final Path SCHEMA = Path.of("src/main/resources/changelog-ls.schema.json");

  @Test
  void theManualDescribesEveryRule() throws IOException {
    assertCurrent(Path.of("../docs/rules.md"), Manual.of(Rules.ALL));
  }

  @Test
  void theSchemaListsEveryRule() throws IOException {
    JsonObject rules = new JsonObject();
    Rules.ALL.forEach(rule -> rules.add(rule.about().name(), schemaOf(rule.about())));
    JsonObject schema = schema();
    schema.getAsJsonObject("properties").getAsJsonObject("rules").add("properties", rules);
    assertCurrent(
        SCHEMA,
        new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(schema) + "\n");
  }

  @Test
  void theSchemaListsEverySetting() throws IOException {
    assertThat(schema().getAsJsonObject("properties").keySet())
        .as("the settings in %s, which are kept by hand", SCHEMA)
        .containsExactlyInAnyOrderElementsOf(SettingsReader.KEYS);
  }

  private static JsonObject schema() throws IOException {
    return JsonParser.parseString(Files.readString(SCHEMA)).getAsJsonObject();
  }

  private static JsonObject schemaOf(About about) {
    JsonArray severities = new JsonArray();
    for (Severity severity : Severity.values()) {
      severities.add(severity.label());
    }
    JsonObject rule = new JsonObject();
    rule.addProperty(
        "description",
        about.severityInDrafts() == about.severity()
            ? about.finds()
            : about.finds() + " Default: " + about.defaults() + ".");
    rule.add("enum", severities);
    rule.addProperty("default", about.severity().label());
    return rule;
  }

  private static void assertCurrent(Path file, String content) throws IOException {
    if (System.getProperty("regenerate") != null) {
      Files.writeString(file, content);
    }
    assertThat(Files.readString(file))
        .withFailMessage("%s is stale. Run: %s", file.getFileName(), COMMAND)
        .isEqualToNormalizingNewlines(content);
  }
}
