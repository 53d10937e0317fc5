package changelogls.facts.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** A proxy on the loopback interface. Whatever it is asked for, its tunnels lead to one server. */
final class FakeProxy implements AutoCloseable {
  /** The first line and the headers of each request for a tunnel. */
  final List<String> requests = new CopyOnWriteArrayList<>();

  /** A request without this text is refused. */
  volatile String required = "";

  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

  FakeProxy(InetSocketAddress target) throws IOException {
    inBackground(
        () -> {
          while (true) {
            Socket client = listener.accept();
            inBackground(() -> tunnel(client, target));
          }
        });
  }

  String address() {
    return "127.0.0.1:" + listener.getLocalPort();
  }

  private long tunnel(Socket client, InetSocketAddress target) throws IOException {
    try (client;
        Socket server = new Socket(target.getAddress(), target.getPort())) {
      String request = head(client.getInputStream());
      requests.add(request);
      String status = request.contains(required) ? "200 OK" : "407 Who are you?";
      client
          .getOutputStream()
          .write(("HTTP/1.1 " + status + "\r\nContent-Length: 0\r\n\r\n").getBytes(UTF_8));
      inBackground(() -> server.getInputStream().transferTo(client.getOutputStream()));
      return client.getInputStream().transferTo(server.getOutputStream());
    }
  }

  private static String head(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    for (int c = 0; c >= 0 && head.indexOf("\r\n\r\n") < 0; ) {
      c = in.read();
      head.append((char) c);
    }
    return head.toString();
  }

  private static void inBackground(Callable<Long> work) {
    Thread thread = new Thread(new FutureTask<>(work));
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
