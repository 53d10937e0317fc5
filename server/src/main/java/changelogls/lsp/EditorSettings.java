package changelogls.lsp;

import changelogls.config.Environment;
import changelogls.config.Json;
import changelogls.config.Mistake;
import changelogls.config.SettingsReader;
import changelogls.lint.rules.Rules;
import changelogls.workspace.project.FactAccess;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The editor's {@code changelogLs} settings: given at the start, then pushed or asked for. */
final class EditorSettings {
  private static final String SECTION = "changelogLs";

  private final Session session;
  private JsonObject initial = new JsonObject();
  private JsonObject applied = new JsonObject();

  EditorSettings(Session session) {
    this.session = session;
    session.router.onNotification("workspace/didChangeConfiguration", this::changed);
  }

  void initialize(@Nullable JsonElement options) {
    JsonElement section = Json.at(options, SECTION);
    initial =
        (section != null ? section : options) instanceof JsonObject object
            ? object
            : new JsonObject();
    apply(null);
  }

  void ask() {
    if (session.features.answersForSettings()) {
      session.connection.request(
          "workspace/configuration",
          Json.object("items", List.of(Json.object("section", SECTION))),
          answer -> {
            if (answer instanceof JsonArray sections
                && !sections.isEmpty()
                && sections.get(0).isJsonObject()) {
              apply(sections.get(0));
            }
          });
    }
  }

  private void changed(@Nullable JsonObject params) {
    JsonElement section = Json.at(params, "settings." + SECTION);
    if (section != null
        || (Json.at(params, "settings") instanceof JsonObject all && all.has(SECTION))) {
      apply(section);
    } else {
      ask();
    }
  }

  private void apply(@Nullable JsonElement later) {
    JsonObject merged = initial.deepCopy();
    if (later instanceof JsonObject object) {
      object.asMap().forEach(merged::add);
    }
    if (merged.equals(applied)) {
      return;
    }
    applied = merged;
    Path base =
        Objects.requireNonNullElse(session.workspace.firstFolder(), Path.of("").toAbsolutePath());
    SettingsReader.ReadSettings result =
        SettingsReader.ofEditor(merged.toString(), base, Rules.names());
    for (Mistake mistake : result.mistakes()) {
      session.publisher.warn("in the editor's settings, " + mistake.message());
    }
    // Trust is the editor's word at the start. Later settings can come from the workspace itself.
    boolean trusted = !"false".equals(Json.text(initial, "trusted"));
    session.workspace.configure(
        result.settings(), new FactAccess(trusted, gitHubHost(merged), Environment.ofProcess()));
  }

  /** Null if GitHub is off. As with trust, only the editor's first word may direct the token. */
  private @Nullable String gitHubHost(JsonObject merged) {
    if (!Json.isTrue(merged, "github.enabled")) {
      return null;
    }
    String host =
        Objects.requireNonNullElse(Json.text(initial, "github.host"), FactAccess.DEFAULT_HOST);
    String later = Json.text(merged, "github.host");
    if (later != null && !later.equals(host)) {
      session.publisher.warn(
          "GitHub is not used, because github.host can only be set when the server starts. Put it in the editor's initialization options.");
      return null;
    }
    return host;
  }
}
