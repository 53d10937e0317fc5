package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.config.Json;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A small editor for tests: it keeps its own copy of each text, and applies the server's edits. */
public final class Editor implements AutoCloseable {
  public static final String CAPABILITIES =
      """
      {'textDocument': {
        'synchronization': {'willSaveWaitUntil': true},
        'publishDiagnostics': {'relatedInformation': true},
        'hover': {'contentFormat': ['markdown']},
        'rename': {'prepareSupport': true},
        'documentSymbol': {'hierarchicalDocumentSymbolSupport': true},
        'codeAction': {'isPreferredSupport': true, 'codeActionLiteralSupport': {'codeActionKind': {'valueSet': []}}}}}""";

  public final Wire wire;
  public final JsonElement offered;
  private final Path root;

  public Editor(Wire wire, Path root, String capabilities, String options) {
    this.wire = wire;
    this.root = root;
    JsonObject params =
        Json.object(
            "workspaceFolders",
            List.of(Json.object("uri", root.toUri(), "name", "root")),
            "rootUri",
            root.toUri(),
            "capabilities",
            Wire.json(capabilities),
            "initializationOptions",
            Wire.json(options));
    this.offered = Json.at(wire.request("initialize", params), "capabilities");
    wire.notify("initialized", new JsonObject());
  }

  public static Editor in(Path root) throws IOException {
    return in(root, "{}");
  }

  public static Editor in(Path root, String options) throws IOException {
    return new Editor(Wire.inProcess(), root, CAPABILITIES, options);
  }

  public Buffer open(String name, String marked) {
    return openUri(root.resolve(name).toUri().toString(), marked);
  }

  public Buffer openUri(String uri, String marked) {
    Buffer buffer = new Buffer(uri, Sample.of(marked));
    wire.notify(
        "textDocument/didOpen",
        Json.object(
            "textDocument",
            Json.object("uri", uri, "languageId", "markdown", "version", 1, "text", buffer.text)));
    return buffer;
  }

  /** Tries until the background work that {@code condition} depends on is done. */
  public static void eventually(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertThat(tries).as("tries").isLessThan(1200);
      Thread.sleep(50);
    }
  }

  @Override
  public void close() throws IOException {
    wire.close();
  }

  /** An open document. */
  public final class Buffer {
    public final String uri;
    public String text;
    public int cursor;
    private int version = 1;

    private Buffer(String uri, Sample sample) {
      this.uri = uri;
      this.text = sample.text();
      this.cursor = Math.max(0, sample.cursor());
    }

    public void edit(Edit edit) {
      JsonObject change = Json.object("range", range(edit.span()), "text", edit.text());
      text = Edits.apply(text, List.of(edit));
      send(change);
    }

    /** Replaces the first occurrence. */
    public void replace(String old, String replacement) {
      int at = text.indexOf(Sample.expand(old));
      edit(new Edit(new Span(at, at + Sample.expand(old).length()), Sample.expand(replacement)));
    }

    public void replaceAll(String newText) {
      text = Sample.expand(newText);
      send(Json.object("text", text));
    }

    public void close() {
      wire.notify("textDocument/didClose", Json.object("textDocument", id()));
    }

    /** The next diagnostics that are published for the current version. */
    public List<JsonElement> diagnostics() {
      JsonObject message =
          wire.await(
              m ->
                  uri.equals(Json.text(m, "params.uri"))
                      && Integer.toString(version).equals(Json.text(m, "params.version")));
      return Json.list(message, "params.diagnostics");
    }

    /** Those as "LINE RULE", with lines counted from 1. */
    public List<String> findings() {
      return diagnostics().stream()
          .map(
              found ->
                  (Json.at(found, "range.start.line").getAsInt() + 1)
                      + " "
                      + Json.text(found, "code"))
          .toList();
    }

    /** Asks about the cursor's place; {@code more} are further keys and values. */
    public JsonElement ask(String method, Object... more) {
      JsonObject params = Json.object(more);
      params.add("textDocument", id());
      params.add("position", position(cursor));
      return wire.request("textDocument/" + method, params);
    }

    public List<JsonElement> completions() {
      return Json.list(ask("completion"), "items");
    }

    /** The text after accepting a completion. */
    public String completed(JsonElement item) {
      List<JsonElement> edits = new ArrayList<>(Json.list(item, "additionalTextEdits"));
      edits.add(Json.at(item, "textEdit"));
      return after(edits);
    }

    /** The code actions at the cursor: each title with the text that it leads to. */
    public Map<String, String> actions(String... only) {
      JsonObject context = Json.object("diagnostics", List.of(), "only", List.of(only));
      Map<String, String> results = new LinkedHashMap<>();
      for (JsonElement action :
          ask("codeAction", "range", range(new Span(cursor, cursor)), "context", context)
              .getAsJsonArray()) {
        results.put(Json.text(action, "title"), afterWorkspaceEdit(Json.at(action, "edit")));
      }
      return results;
    }

    public String fixedAll() {
      return actions("source.fixAll").values().stream().findFirst().orElse(text);
    }

    /** The text that a manual save writes. */
    public String saved() {
      return after(ask("willSaveWaitUntil", "reason", 1).getAsJsonArray().asList());
    }

    public String afterWorkspaceEdit(JsonElement edit) {
      return after(Json.at(edit, "changes").getAsJsonObject().get(uri).getAsJsonArray().asList());
    }

    public String after(List<JsonElement> edits) {
      return Edits.apply(
          text,
          edits.stream()
              .map(edit -> new Edit(span(Json.at(edit, "range")), Json.text(edit, "newText")))
              .toList());
    }

    public Span span(JsonElement range) {
      Text lines = Text.of(text);
      return new Span(
          lines.offset(
              Json.at(range, "start.line").getAsInt(),
              Json.at(range, "start.character").getAsInt()),
          lines.offset(
              Json.at(range, "end.line").getAsInt(), Json.at(range, "end.character").getAsInt()));
    }

    public JsonObject id() {
      return Json.object("uri", uri, "version", version);
    }

    private void send(JsonObject change) {
      version++;
      wire.notify(
          "textDocument/didChange",
          Json.object("textDocument", id(), "contentChanges", List.of(change)));
    }

    private JsonObject range(Span span) {
      return Json.object("start", position(span.start()), "end", position(span.end()));
    }

    private JsonObject position(int offset) {
      Position at = Text.of(text).position(offset);
      return Json.object("line", at.line(), "character", at.column());
    }
  }
}
