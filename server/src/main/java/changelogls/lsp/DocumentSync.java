package changelogls.lsp;

import changelogls.text.Position;
import changelogls.workspace.Change;
import changelogls.workspace.Location;
import changelogls.workspace.Workspace;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/** Keeps the workspace in step with the editor's documents, folders and files. */
final class DocumentSync {
  private DocumentSync() {}

  static void register(Session session) {
    Router router = session.router;
    Workspace workspace = session.workspace;
    router.onNotification(
        "textDocument/didOpen",
        DidOpenTextDocumentParams.class,
        params -> {
          TextDocumentItem item = params.getTextDocument();
          workspace.open(item.getUri(), item.getVersion(), item.getText());
        });
    router.onNotification(
        "textDocument/didChange",
        DidChangeTextDocumentParams.class,
        params -> change(workspace, params));
    router.onNotification(
        "textDocument/didClose",
        DidCloseTextDocumentParams.class,
        params -> workspace.close(params.getTextDocument().getUri()));
    router.onNotification(
        "textDocument/didSave", JsonObject.class, params -> workspace.filesChanged());
    router.onNotification(
        "workspace/didChangeWatchedFiles", JsonObject.class, params -> workspace.filesChanged());
    router.onNotification(
        "workspace/didChangeWorkspaceFolders",
        JsonObject.class,
        params ->
            workspace.changeFolders(
                folders(params, "event.added"), folders(params, "event.removed")));
  }

  static List<Path> folders(JsonElement params, String path) {
    List<Path> folders = new ArrayList<>();
    for (JsonElement folder : Json.list(params, path)) {
      addFolder(Json.text(folder, "uri"), folders);
    }
    return folders;
  }

  static void addFolder(@Nullable String uri, List<Path> folders) {
    Path path = uri == null ? null : Location.of(uri).path();
    if (path != null) {
      folders.add(path);
    }
  }

  /** All changes are read before one is made, so a broken message changes nothing. */
  private static void change(Workspace workspace, DidChangeTextDocumentParams params) {
    List<Change> changes = new ArrayList<>(1);
    for (TextDocumentContentChangeEvent event : params.getContentChanges()) {
      String text = Objects.requireNonNull(event.getText());
      Range range = event.getRange();
      changes.add(
          range == null
              ? new Change(null, null, text)
              : new Change(
                  new Position(range.getStart().getLine(), range.getStart().getCharacter()),
                  new Position(range.getEnd().getLine(), range.getEnd().getCharacter()),
                  text));
    }
    VersionedTextDocumentIdentifier document = params.getTextDocument();
    workspace.change(
        document.getUri(), Objects.requireNonNullElse(document.getVersion(), 0), changes);
  }
}
