package changelogls.facts.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.GitHubAccess;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;

/** A GraphQL endpoint on the loopback interface. A number that was not added is missing. */
public final class FakeGitHub implements AutoCloseable {
  public static final String TOKEN = "test-token";
  public static final String REPOSITORY = "127.0.0.1/acme/widget";

  private static final Pattern NUMBER = Pattern.compile("number: (\\d+)");

  public record Call(String authorization, String repository, List<Integer> numbers) {}

  public final List<Call> calls = new CopyOnWriteArrayList<>();
  private final Map<Integer, String> nodes = new ConcurrentHashMap<>();
  private final HttpServer server;
  private volatile HttpHandler override;
  volatile boolean fork;

  /** A query for more numbers than this gets the reply of one that GitHub has stopped. */
  volatile int largestBatch = Integer.MAX_VALUE;

  volatile boolean sawProxyPassword;

  public FakeGitHub() {
    this(null);
  }

  /** Speaks HTTPS with this context, or plain HTTP if it is null. */
  FakeGitHub(SSLContext tls) {
    try {
      InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
      server = tls == null ? HttpServer.create(loopback, 0) : HttpsServer.create(loopback, 0);
      if (server instanceof HttpsServer https) {
        https.setHttpsConfigurator(new HttpsConfigurator(tls));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/api/graphql", this::handle);
    server.start();
  }

  public GitHubAccess access() {
    return access(Map.of());
  }

  /** With these variables beside the token, or in its place. */
  GitHubAccess access(Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(Map.of("GH_ENTERPRISE_TOKEN", TOKEN));
    environment.putAll(variables);
    String scheme = server instanceof HttpsServer ? "https" : "http";
    return new GitHubAccess(scheme + "://127.0.0.1:" + address().getPort(), environment);
  }

  InetSocketAddress address() {
    return server.getAddress();
  }

  /** Adds a pull request whose state is OPEN, CLOSED or MERGED. */
  public void pullRequest(int number, String state, String login) {
    node(
        number,
        "{__typename: PullRequest, title: 'Change %d', state: %s, author: {login: '%s'}}"
            .formatted(number, state, login));
  }

  /** Adds any node, in JSON that needs no quotes around plain words. */
  public void node(int number, String json) {
    nodes.put(number, json);
  }

  /** Gives every request this reply. Headers are names and values in turn. */
  public void replyWith(int status, String body, String... headers) {
    override = exchange -> send(exchange, status, body, headers);
  }

  /** Leaves every request unanswered, or answers with headers and no body. */
  public void hang(boolean afterHeaders) {
    override =
        exchange -> {
          if (afterHeaders) {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
          }
        };
  }

  public void recover() {
    override = null;
  }

  private void handle(HttpExchange exchange) throws IOException {
    JsonObject request =
        JsonParser.parseString(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
            .getAsJsonObject();
    JsonObject variables = request.getAsJsonObject("variables");
    List<Integer> numbers =
        NUMBER
            .matcher(request.get("query").getAsString())
            .results()
            .map(match -> Integer.valueOf(match.group(1)))
            .toList();
    calls.add(
        new Call(
            exchange.getRequestHeaders().getFirst("Authorization"),
            variables.get("owner").getAsString() + "/" + variables.get("name").getAsString(),
            numbers));
    sawProxyPassword |= exchange.getRequestHeaders().containsKey("Proxy-Authorization");
    if (numbers.size() > largestBatch) {
      send(exchange, 504, "{}");
      return;
    }
    if (override != null) {
      override.handle(exchange);
      return;
    }
    StringBuilder fields = new StringBuilder("isFork: " + fork);
    List<String> errors = new ArrayList<>();
    for (int number : numbers) {
      fields.append(", n").append(number).append(": ").append(nodes.get(number));
      if (!nodes.containsKey(number)) {
        errors.add("{type: NOT_FOUND, path: [repository, n" + number + "]}");
      }
    }
    String reply = "{data: {repository: {" + fields + "}}, errors: " + errors + "}";
    send(exchange, 200, JsonParser.parseString(reply).toString());
  }

  private static void send(HttpExchange exchange, int status, String body, String... headers)
      throws IOException {
    for (int i = 0; i < headers.length; i += 2) {
      exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
    }
    exchange.sendResponseHeaders(status, 0);
    exchange.getResponseBody().write(body.getBytes(UTF_8));
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
