package changelogls.lsp;

import changelogls.config.Json;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.model.Conflict;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * What an editor might send, for loading and compiling the server's code before a user waits for
 * it.
 */
public final class SampleSession {
  private static final List<String> REQUESTS =
      List.of(
          "completion",
          "hover",
          "codeAction",
          "documentSymbol",
          "foldingRange",
          "documentLink",
          "documentHighlight",
          "references",
          "willSaveWaitUntil");

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private int lastId;

  private SampleSession() {}

  /** A changelog in which the rules have something to find. */
  public static String changelog() {
    StringBuilder text =
        new StringBuilder(
            "- Fixed a leak. ([#1](https://github.com/acme/app/pull/2), @ada) [SIG node]\n\n");
    for (Rule rule : Rules.ALL) {
      text.append(rule.about().name().equals(Conflict.RULE) ? "" : rule.about().example())
          .append('\n');
    }
    return text.toString();
  }

  /** From {@code initialize} through an edit and each common request. */
  public static InputStream whole(String uri) {
    SampleSession session = new SampleSession();
    JsonObject document = Json.object("uri", uri, "version", 2);
    JsonObject place = Json.object("line", 0, "character", 62);
    JsonObject range = Json.object("start", place, "end", place);
    JsonObject watching =
        Json.object(
            "didChangeWatchedFiles",
            Json.object("dynamicRegistration", true),
            "configuration",
            true);
    session.request(
        "initialize",
        Json.object(
            "processId", ProcessHandle.current().pid(),
            "capabilities", Json.object("workspace", watching),
            "initializationOptions", Json.object("fixOnSave", "all")));
    session.notify("initialized", Json.object());
    session.notify(
        "textDocument/didOpen",
        Json.object("textDocument", Json.object("uri", uri, "version", 1, "text", changelog())));
    session.request("workspace/symbol", Json.object("query", "1"));
    session.notify(
        "textDocument/didChange",
        Json.object(
            "textDocument",
            document,
            "contentChanges",
            List.of(Json.object("range", range, "text", "a"))));
    for (String method : REQUESTS) {
      session.request(
          "textDocument/" + method,
          Json.object("textDocument", document, "position", place, "range", range, "reason", 1));
    }
    return new ByteArrayInputStream(session.bytes.toByteArray());
  }

  private void request(String method, JsonObject params) {
    write(Json.object("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
  }

  private void notify(String method, JsonObject params) {
    write(Json.object("jsonrpc", "2.0", "method", method, "params", params));
  }

  private void write(JsonObject message) {
    byte[] body = message.toString().getBytes(StandardCharsets.UTF_8);
    bytes.writeBytes(
        ("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
    bytes.writeBytes(body);
  }
}
