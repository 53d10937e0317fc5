package changelogls.lsp.protocol;

import changelogls.lint.Failures;
import com.google.gson.JsonParseException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.jspecify.annotations.Nullable;

/**
 * LSP4J's JSON-RPC machinery on two streams. It is put together by hand because LSP4J's launcher
 * first reflects over the whole protocol, which takes longer than checking a large file.
 */
public final class RpcConnection {
  /** It warns of every cancellation that comes after its answer, which is most of them. */
  private static final Logger ENDPOINT_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

  private final StreamMessageConsumer output;
  private final RemoteEndpoint client;
  private final StreamMessageProducer reader;
  private Runnable whenIdle = () -> {};

  public RpcConnection(InputStream in, OutputStream out, Router router) {
    MessageJsonHandler json =
        new MessageJsonHandler(
            router.methods(),
            gson ->
                gson.disableHtmlEscaping()
                    .registerTypeAdapter(Diagnostics.class, new Diagnostics.Writer()));
    this.output = new StreamMessageConsumer(new BufferedOutputStream(out, 1 << 16), json);
    this.client = new RemoteEndpoint(output, router);
    ENDPOINT_LOG.setLevel(Level.SEVERE);
    client.setJsonHandler(json);
    json.setMethodProvider(client);
    this.reader =
        new StreamMessageProducer(new BufferedInputStream(in), json, this::refuse) {
          @Override
          protected boolean handleMessage(InputStream stream, Headers headers) {
            try {
              // Read whole, or what follows a fault in it would be taken for the next message.
              super.handleMessage(
                  new ByteArrayInputStream(stream.readNBytes(headers.contentLength)), headers);
              if (stream.available() == 0) {
                runIdleWork();
              }
              return true;
            } catch (IOException e) {
              return false;
            }
          }

          @Override
          protected void fireError(Throwable error) {
            if (error instanceof JsonParseException) {
              answer(
                  new ResponseMessage(),
                  ResponseErrorCode.ParseError,
                  "The message is not valid JSON-RPC.");
            } else {
              super.fireError(error);
            }
          }
        };
  }

  /**
   * Reads messages until the input ends or {@link #stop} is called.
   *
   * @param idle runs after each message that no other is waiting behind
   */
  public void listen(Runnable idle) {
    whenIdle = idle;
    reader.listen(this::receive);
  }

  public void stop() {
    reader.close();
  }

  public void notify(String method, Object params) {
    client.notify(method, params);
  }

  /** Calls back only if the client answers without an error. */
  public void request(String method, Object params, Consumer<@Nullable Object> answered) {
    var unused = client.request(method, params).thenAccept(answered);
  }

  private void receive(Message message) {
    if (message instanceof RequestMessage) {
      // A client that has asked about a version has also been told its findings.
      runIdleWork();
    }
    client.consume(message);
  }

  private void runIdleWork() {
    try {
      whenIdle.run();
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not publish findings", e);
    }
  }

  /** In place of LSP4J's own answer, which holds a stack trace. */
  private void refuse(Message message, List<MessageIssue> issues) {
    if (message instanceof RequestMessage request) {
      ResponseMessage response = new ResponseMessage();
      response.setRawId(request.getRawId());
      answer(
          response,
          ResponseErrorCode.InvalidParams,
          "The parameters of " + request.getMethod() + " cannot be read.");
    } else {
      client.handle(message, issues);
    }
  }

  private void answer(ResponseMessage response, ResponseErrorCode code, String message) {
    response.setError(new ResponseError(code, message, null));
    output.consume(response);
  }
}
