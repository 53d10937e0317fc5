package changelogls.lsp.protocol;

import changelogls.config.Json;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.Map;

/** Shows in the editor that a source of facts is being read. */
public final class ProgressNotifier {
  private final RpcConnection connection;

  /**
   * For each source, how many files wait for it, and its token once the editor has accepted one.
   */
  private final Map<String, Integer> waiting = new HashMap<>();

  private final Map<String, String> tokens = new HashMap<>();
  private int issued;

  public ProgressNotifier(RpcConnection connection) {
    this.connection = connection;
  }

  public synchronized void begin(String source) {
    if (waiting.merge(source, 1, Integer::sum) == 1) {
      String token = "facts-" + ++issued;
      connection.request(
          "window/workDoneProgress/create",
          Json.object("token", token),
          answer -> show(source, token));
    }
  }

  public synchronized void end(String source) {
    String token = waiting.merge(source, -1, Integer::sum) == 0 ? tokens.remove(source) : null;
    if (token != null) {
      send(token, Json.object("kind", "end"));
    }
  }

  private synchronized void show(String source, String token) {
    if (waiting.getOrDefault(source, 0) > 0 && tokens.putIfAbsent(source, token) == null) {
      send(token, Json.object("kind", "begin", "title", "Reading " + source));
    }
  }

  private void send(String token, JsonObject value) {
    connection.notify("$/progress", Json.object("token", token, "value", value));
  }
}
