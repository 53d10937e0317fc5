package changelogls.lsp;

import changelogls.lint.Failures;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * Hands messages to their handlers, and keeps the protocol's lifecycle. Notifications are handled
 * at once, in order; a request takes its snapshot at once and is answered on a second thread, so a
 * slow one holds up no edit and a waiting one can be cancelled.
 */
final class Router implements Endpoint {
  /** Reads the parameters on the reader's thread, and returns the work that answers them. */
  interface RequestHandler<P> {
    Supplier<?> prepare(P params);
  }

  private enum Stage {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Map<String, JsonRpcMethod> methods = new HashMap<>();
  private final Map<String, Function<@Nullable Object, Supplier<?>>> requests = new HashMap<>();
  private final Map<String, Consumer<Object>> notifications = new HashMap<>();
  private final ExecutorService worker = Executors.newSingleThreadExecutor(Router::daemon);
  private volatile Stage stage = Stage.NEW;

  <P> void onRequest(String method, Class<P> type, RequestHandler<P> handler) {
    methods.put(method, JsonRpcMethod.request(method, Object.class, type));
    requests.put(method, params -> handler.prepare(type.cast(params)));
  }

  <P> void onNotification(String method, Class<P> type, Consumer<P> handler) {
    methods.put(method, JsonRpcMethod.notification(method, type));
    notifications.put(method, params -> handler.accept(type.cast(params)));
  }

  Map<String, JsonRpcMethod> methods() {
    return methods;
  }

  /** What the protocol asks for: 0 after {@code shutdown}, otherwise 1. */
  int exitCode() {
    return stage == Stage.SHUT_DOWN ? 0 : 1;
  }

  /** Lets the requests that have arrived be answered. */
  void drain() throws InterruptedException {
    worker.shutdown();
    boolean unused = worker.awaitTermination(2, TimeUnit.SECONDS);
  }

  static ResponseErrorException error(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  @Override
  public CompletableFuture<?> request(String method, @Nullable Object params) {
    CompletableFuture<@Nullable Object> answer = new CompletableFuture<>();
    try {
      Supplier<?> work = prepare(method, params);
      if (method.equals("initialize")) {
        // Answered here, so that nothing that follows it is sent before its result.
        complete(answer, work);
      } else {
        worker.execute(() -> complete(answer, work));
      }
    } catch (ResponseErrorException refusal) {
      answer.completeExceptionally(refusal);
    } catch (RuntimeException e) {
      // LSP4J leaves a missing parameter null, which shows when a handler reads it.
      answer.completeExceptionally(
          error(
              ResponseErrorCode.InvalidParams, "The parameters of " + method + " are incomplete."));
    }
    return answer;
  }

  @Override
  public void notify(String method, @Nullable Object params) {
    Consumer<Object> handler = notifications.get(method);
    if (handler == null || (stage != Stage.RUNNING && !method.equals("exit"))) {
      return;
    }
    try {
      handler.accept(params);
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not handle " + method, e);
    }
  }

  private Supplier<?> prepare(String method, @Nullable Object params) {
    boolean initialize = method.equals("initialize");
    if (stage == Stage.NEW && !initialize) {
      throw error(ResponseErrorCode.ServerNotInitialized, "Send initialize first.");
    }
    if (stage == Stage.SHUT_DOWN || (stage == Stage.RUNNING && initialize)) {
      throw error(
          ResponseErrorCode.InvalidRequest,
          initialize ? "The server is initialized already." : "The server is shut down.");
    }
    Function<@Nullable Object, Supplier<?>> handler = requests.get(method);
    if (handler == null) {
      throw error(ResponseErrorCode.MethodNotFound, "The server has no method " + method + ".");
    }
    Supplier<?> work = handler.apply(params);
    stage = method.equals("shutdown") ? Stage.SHUT_DOWN : Stage.RUNNING;
    return work;
  }

  private static void complete(CompletableFuture<@Nullable Object> answer, Supplier<?> work) {
    try {
      if (!answer.isCancelled()) {
        answer.complete(work.get());
      }
    } catch (ResponseErrorException refusal) {
      answer.completeExceptionally(refusal);
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not answer a request", e);
      answer.completeExceptionally(
          error(ResponseErrorCode.InternalError, "Internal error: see the server's log."));
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "requests");
    thread.setDaemon(true);
    return thread;
  }
}
