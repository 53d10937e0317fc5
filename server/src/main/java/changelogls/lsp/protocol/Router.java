package changelogls.lsp.protocol;

import changelogls.lint.Failures;
import com.google.gson.JsonObject;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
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
 * at once, in order. A request takes its snapshot at once and is answered on the thread of its
 * {@link Lane}, so a slow one holds up no edit.
 */
public final class Router implements Endpoint {
  /** Reads the parameters on the reader's thread, and returns the work that answers them. */
  public interface RequestHandler<P> {
    Supplier<?> prepare(P params);
  }

  /** Each lane answers its requests in order, and waits for no other lane. */
  public enum Lane {
    /** Editors give these a second or two, and then save without them. */
    SAVING,
    /** Code actions and searches, whose time grows with the file or the workspace. */
    LONG,
    /** The rest, such as completion. */
    QUICK;

    public Supplier<?> runs(Supplier<?> work) {
      return new InLane(this, work);
    }
  }

  private record InLane(Lane lane, Supplier<?> work) implements Supplier<Object> {
    @Override
    public Object get() {
      return work.get();
    }
  }

  /** The answer that this thread is working on. LSP4J cancels it when the editor asks to. */
  private static final ThreadLocal<Future<?>> ANSWERING = new ThreadLocal<>();

  private enum Stage {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Map<String, JsonRpcMethod> methods = new HashMap<>();
  private final Map<String, Function<@Nullable Object, Supplier<?>>> requests = new HashMap<>();
  private final Map<String, Consumer<Object>> notifications = new HashMap<>();
  private final Map<Lane, ExecutorService> workers = new EnumMap<>(Lane.class);
  private volatile Stage stage = Stage.NEW;

  public <P> void onRequest(String method, Class<P> type, RequestHandler<P> handler) {
    methods.put(method, JsonRpcMethod.request(method, Object.class, type));
    requests.put(method, params -> handler.prepare(type.cast(params)));
  }

  /** Its parameters come as a plain tree, which loads none of LSP4J's classes. */
  public void onNotification(String method, Consumer<JsonObject> handler) {
    onNotification(method, JsonObject.class, handler);
  }

  public <P> void onNotification(String method, Class<P> type, Consumer<P> handler) {
    methods.put(method, JsonRpcMethod.notification(method, type));
    notifications.put(method, params -> handler.accept(type.cast(params)));
  }

  Map<String, JsonRpcMethod> methods() {
    return methods;
  }

  /** What the protocol asks for: 0 after {@code shutdown}, otherwise 1. */
  public int exitCode() {
    return stage == Stage.SHUT_DOWN ? 0 : 1;
  }

  /** Lets the requests that have arrived be answered. */
  public void drain() throws InterruptedException {
    workers.values().forEach(ExecutorService::shutdown);
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
    for (ExecutorService worker : workers.values()) {
      boolean unused = worker.awaitTermination(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
  }

  /** Long work calls this between its steps. The editor has had its answer by then. */
  public static void stopIfCancelled() {
    Future<?> answer = ANSWERING.get();
    if (answer != null && answer.isCancelled()) {
      throw error(ResponseErrorCode.RequestCancelled, "The request was cancelled.");
    }
  }

  public static ResponseErrorException error(ResponseErrorCode code, String message) {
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
        workers
            .computeIfAbsent(
                work instanceof InLane chosen ? chosen.lane : Lane.QUICK,
                lane -> Executors.newSingleThreadExecutor(Router::daemon))
            .execute(() -> complete(answer, work));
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
    ANSWERING.set(answer);
    try {
      stopIfCancelled();
      answer.complete(work.get());
    } catch (ResponseErrorException refusal) {
      answer.completeExceptionally(refusal);
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not answer a request", e);
      answer.completeExceptionally(
          error(ResponseErrorCode.InternalError, "Internal error: see the server's log."));
    } finally {
      ANSWERING.remove();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "requests");
    thread.setDaemon(true);
    return thread;
  }
}
