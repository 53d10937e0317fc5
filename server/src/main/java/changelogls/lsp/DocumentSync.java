package changelogls.lsp;

import changelogls.config.Json;
import changelogls.lsp.protocol.Router;
import changelogls.text.Position;
import changelogls.workspace.Workspace;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.TextChange;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps the workspace in step with the editor's documents, folders and files. */
final class DocumentSync {
  private DocumentSync() {}

  static void register(Session session) {
    Router router = session.router;
    Workspace workspace = session.workspace;
    router.onNotification(
        "textDocument/didOpen",
        params ->
            workspace.open(
                uri(params),
                version(params),
                params.getAsJsonObject("textDocument").get("text").getAsString()));
    router.onNotification(
        "textDocument/didChange",
        params -> workspace.change(uri(params), version(params), changes(params)));
    router.onNotification("textDocument/didClose", params -> workspace.close(uri(params)));
    router.onNotification("textDocument/didSave", params -> workspace.saved(uri(params)));
    router.onNotification(
        "workspace/didChangeWatchedFiles",
        params -> {
          for (JsonElement event : Json.list(params, "changes")) {
            workspace.fileChanged(Json.textOrEmpty(event, "uri"));
          }
        });
    router.onNotification(
        "workspace/didChangeWorkspaceFolders",
        params ->
            workspace.changeFolders(
                folders(params, "event.added"), folders(params, "event.removed")));
  }

  static List<Path> folders(JsonElement params, String path) {
    List<Path> folders = new ArrayList<>();
    for (JsonElement folder : Json.list(params, path)) {
      addFolder(Json.textOrEmpty(folder, "uri"), folders);
    }
    return folders;
  }

  static void addFolder(String uri, List<Path> folders) {
    Path path = DocumentLocation.of(uri).path();
    if (path != null) {
      folders.add(path);
    }
  }

  private static String uri(JsonObject params) {
    return params.getAsJsonObject("textDocument").get("uri").getAsString();
  }

  private static int version(JsonObject params) {
    JsonElement version = params.getAsJsonObject("textDocument").get("version");
    return version == null || version.isJsonNull() ? 0 : version.getAsInt();
  }

  /** All changes are read before one is made, so a broken message changes nothing. */
  private static List<TextChange> changes(JsonObject params) {
    List<TextChange> changes = new ArrayList<>(1);
    for (JsonElement element : params.getAsJsonArray("contentChanges")) {
      JsonObject change = element.getAsJsonObject();
      String text = change.get("text").getAsString();
      changes.add(
          change.get("range") instanceof JsonObject range
              ? new TextChange(
                  position(range.getAsJsonObject("start")),
                  position(range.getAsJsonObject("end")),
                  text)
              : new TextChange(null, null, text));
    }
    return changes;
  }

  private static Position position(JsonObject position) {
    return new Position(position.get("line").getAsInt(), position.get("character").getAsInt());
  }
}
