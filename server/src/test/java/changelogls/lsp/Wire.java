package changelogls.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Json;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** JSON-RPC to a server, as bare JSON, so that tests see what an editor sees. */
public final class Wire implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final OutputStream toServer;
  private final BlockingQueue<JsonObject> inbox = new LinkedBlockingQueue<>();
  private final List<JsonObject> skipped = new ArrayList<>();
  private final CompletableFuture<Integer> exitCode;
  private int nextId;

  private Wire(InputStream fromServer, OutputStream toServer, CompletableFuture<Integer> exitCode) {
    this.toServer = toServer;
    this.exitCode = exitCode;
    inBackground(() -> read(new BufferedInputStream(fromServer)));
  }

  public static Wire inProcess() throws IOException {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    inBackground(
        () -> {
          Server.serve(
              Channels.newInputStream(in.source()),
              Channels.newOutputStream(out.sink()),
              exitCode::complete);
          return null;
        });
    return new Wire(
        Channels.newInputStream(out.source()), Channels.newOutputStream(in.sink()), exitCode);
  }

  public static Wire to(Process server) {
    return new Wire(
        server.getInputStream(),
        server.getOutputStream(),
        server.onExit().thenApply(Process::exitValue));
  }

  /** Single quotes do for double ones. */
  public static JsonElement json(String lenient) {
    return JsonParser.parseString(lenient);
  }

  public void sendRaw(String body) {
    byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
    try {
      toServer.write(
          ("Content-Length: " + bytes.length + "\r\n\r\n" + body).getBytes(StandardCharsets.UTF_8));
      toServer.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void notify(String method, JsonElement params) {
    sendRaw(Json.object("jsonrpc", "2.0", "method", method, "params", params).toString());
  }

  /** Returns the id to {@link #response wait} for. */
  public int ask(String method, JsonElement params) {
    sendRaw(
        Json.object("jsonrpc", "2.0", "id", ++nextId, "method", method, "params", params)
            .toString());
    return nextId;
  }

  public JsonObject response(int id) {
    return await(
        message -> !message.has("method") && Integer.toString(id).equals(Json.text(message, "id")));
  }

  public JsonElement request(String method, JsonElement params) {
    JsonObject response = response(ask(method, params));
    assertThat(response.get("error")).as(method).isNull();
    return response.get("result");
  }

  public int errorCode(String method, JsonElement params) {
    return Integer.parseInt(Json.text(response(ask(method, params)), "error.code"));
  }

  /** The oldest message that matches and has not been taken yet. */
  public JsonObject await(Predicate<JsonObject> wanted) {
    for (int i = 0; i < skipped.size(); i++) {
      if (wanted.test(skipped.get(i))) {
        return skipped.remove(i);
      }
    }
    try {
      while (true) {
        JsonObject message = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertThat(message).as("the awaited message, after %s", skipped).isNotNull();
        if (wanted.test(message)) {
          return message;
        }
        skipped.add(message);
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  public JsonObject awaitMethod(String method) {
    return await(message -> method.equals(Json.text(message, "method")));
  }

  /** The messages that came before the last awaited one, and that nobody has taken. */
  public List<JsonObject> unclaimed() {
    return skipped;
  }

  public int exitCode() throws Exception {
    return exitCode.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  @Override
  public void close() throws IOException {
    toServer.close();
  }

  private Void read(InputStream in) throws IOException {
    StringBuilder header = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      if (header.append((char) c).toString().endsWith("\r\n\r\n")) {
        // Anything else on stdout, such as a stray log line, ends the reading and fails the test.
        String first = header.toString().replaceFirst("Content-Type: .*\r\n", "");
        int length = Integer.parseInt(first.replace("Content-Length: ", "").strip());
        inbox.add(
            json(new String(in.readNBytes(length), StandardCharsets.UTF_8)).getAsJsonObject());
        header.setLength(0);
      }
    }
    return null;
  }

  private static void inBackground(Callable<Void> work) {
    Thread thread = new Thread(new FutureTask<>(work));
    thread.setDaemon(true);
    thread.start();
  }
}
