package changelogls.lsp;

import changelogls.config.Json;
import changelogls.lsp.protocol.ClientFeatures;
import changelogls.lsp.protocol.Router;
import changelogls.model.reference.Ids;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The language server: the lifecycle, and the list of what it can do. */
public final class Server {
  private static final long PARENT_PAUSE_MILLIS = 1000;

  private final Session session;
  private final EditorSettings settings;
  private final IntConsumer exit;
  private long parent;

  private Server(InputStream in, OutputStream out, IntConsumer exit) {
    this.session = new Session(in, out);
    this.settings = new EditorSettings(session);
    this.exit = exit;
    Router router = session.router;
    router.onRequest("initialize", JsonObject.class, this::initialize);
    router.onNotification("initialized", JsonElement.class, params -> initialized());
    router.onRequest("shutdown", JsonElement.class, params -> () -> null);
    router.onNotification("exit", JsonElement.class, params -> session.connection.stop());
    DocumentSync.register(session);
    CompletionRequests.register(session);
    FixRequests.register(session);
    OutlineRequests.register(session);
    NavigationRequests.register(session);
  }

  /**
   * Serves until the client says {@code exit} or closes the input.
   *
   * @param exit given the exit code then, or from another thread when the editor's process has died
   */
  public static void serve(InputStream in, OutputStream out, IntConsumer exit)
      throws InterruptedException {
    Session session = new Server(in, out, exit).session;
    try {
      session.connection.listen(session.workspace::publish);
      session.workspace.publish();
      session.router.drain();
    } finally {
      session.scheduler.stop();
      exit.accept(session.router.exitCode());
    }
  }

  public static String version() {
    return Objects.requireNonNullElse(
        Server.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  private Supplier<?> initialize(JsonObject params) {
    ClientFeatures features = new ClientFeatures(params.get("capabilities"));
    session.features = features;
    session.publisher.adaptTo(features);
    List<Path> folders = DocumentSync.folders(params, "workspaceFolders");
    if (folders.isEmpty()) {
      DocumentSync.addFolder(Json.textOrEmpty(params, "rootUri"), folders);
    }
    session.workspace.changeFolders(folders, List.of());
    settings.initialize(params.get("initializationOptions"));
    parent = Ids.number(Json.textOrEmpty(params, "processId"));
    return () ->
        Json.object(
            "capabilities", Capabilities.offeredTo(features),
            "serverInfo", Json.object("name", "changelog-ls", "version", version()));
  }

  private void initialized() {
    settings.ask();
    if (session.features.watchesFiles()) {
      session.workspace.expectFileEvents();
      session.connection.request(
          "client/registerCapability", Capabilities.fileWatchers(), answer -> {});
    }
    // The id of an editor in another container means nothing here, so only a live one is watched.
    if (parent > 0) {
      ProcessHandle.of(parent).ifPresent(this::exitWith);
    }
  }

  private void exitWith(ProcessHandle editor) {
    Runnable look =
        () -> {
          if (!editor.isAlive()) {
            exit.accept(1);
          }
        };
    session.scheduler.job("parent", look).repeatEvery(PARENT_PAUSE_MILLIS);
  }
}
