package changelogls.lsp;

import changelogls.assist.OpenChangelog;
import changelogls.lsp.protocol.ClientFeatures;
import changelogls.lsp.protocol.Convert;
import changelogls.lsp.protocol.Router;
import changelogls.lsp.protocol.RpcConnection;
import changelogls.text.Edit;
import changelogls.workspace.Scheduler;
import changelogls.workspace.Workspace;
import changelogls.workspace.document.DocumentVersion;
import changelogls.workspace.document.MapVersion;
import changelogls.workspace.document.Snapshot;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** What the handlers of one connection share. */
final class Session {
  interface AboutDocument {
    @Nullable Object about(Snapshot snapshot);
  }

  interface AtCursor {
    @Nullable Object at(OpenChangelog opened, int offset);
  }

  interface InMap {
    @Nullable Object at(MapVersion map, int offset);
  }

  final Router router = new Router();
  final Scheduler scheduler = new Scheduler();
  final RpcConnection connection;
  final Publisher publisher;
  final Workspace workspace;
  volatile ClientFeatures features = new ClientFeatures(null);

  Session(InputStream in, OutputStream out) {
    this.connection = new RpcConnection(in, out, router);
    this.publisher = new Publisher(connection);
    this.workspace = new Workspace(publisher, scheduler);
  }

  /** Answers a request about a document: {@code none} unless that is an open changelog. */
  Supplier<?> about(TextDocumentIdentifier document, @Nullable Object none, AboutDocument answer) {
    Snapshot snapshot = workspace.current(document.getUri(), Snapshot.class);
    return () -> snapshot == null ? none : answer.about(snapshot);
  }

  /** Like {@link #about}, for a place in the document. */
  Supplier<?> at(TextDocumentPositionParams params, @Nullable Object none, AtCursor answer) {
    Position position = Objects.requireNonNull(params.getPosition());
    return about(
        params.getTextDocument(),
        none,
        snapshot ->
            answer.at(
                workspace.openChangelogOf(snapshot), Convert.offset(snapshot.text(), position)));
  }

  /** Clients apply edits without looking at versions, so edits of an outdated text are withheld. */
  <T> T unlessOutdated(DocumentVersion edited, T edits) {
    DocumentVersion current = workspace.current(edited.location().uri(), DocumentVersion.class);
    if (current == null || !current.text().equals(edited.text())) {
      throw outdated();
    }
    return edits;
  }

  static ResponseErrorException outdated() {
    return Router.error(ResponseErrorCode.ContentModified, "The document has changed.");
  }

  /** Answers a request about a place in a map, or returns null if the document is no map. */
  @Nullable Supplier<?> inMap(TextDocumentPositionParams params, InMap answer) {
    MapVersion map = workspace.current(params.getTextDocument().getUri(), MapVersion.class);
    Position position = Objects.requireNonNull(params.getPosition());
    return map == null ? null : () -> answer.at(map, Convert.offset(map.text(), position));
  }

  WorkspaceEdit editOf(DocumentVersion edited, List<Edit> edits) {
    return Convert.workspaceEdit(edited, edits, features.takesVersionedEdits());
  }
}
