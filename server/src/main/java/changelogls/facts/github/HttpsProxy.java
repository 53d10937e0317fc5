package changelogls.facts.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.GitHubAccess;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The proxy that {@code HTTPS_PROXY} names. Java does not read that variable by itself.
 *
 * @param authorization the header that carries the proxy's user and password, if it has them
 */
record HttpsProxy(InetSocketAddress address, @Nullable String authorization) {
  private static final int HTTP_PORT = 80;
  private static final int HTTPS_PORT = 443;

  /** Null if the target is to be reached directly. */
  static @Nullable HttpsProxy forTarget(URI target, GitHubAccess access) throws IOException {
    String configured = access.variable(List.of("HTTPS_PROXY", "https_proxy"));
    // Through a proxy, plain HTTP would show the token to it.
    if (configured.isEmpty()
        || !target.getScheme().equals("https")
        || isExempt(target, access.variable(List.of("NO_PROXY", "no_proxy")))) {
      return null;
    }
    try {
      URI proxy = new URI(configured.contains("://") ? configured : "http://" + configured);
      if (proxy.getHost() == null || !"http".equalsIgnoreCase(proxy.getScheme())) {
        throw new URISyntaxException("", "not an HTTP proxy");
      }
      int port = proxy.getPort() < 0 ? HTTP_PORT : proxy.getPort();
      String user = proxy.getUserInfo();
      return new HttpsProxy(
          new InetSocketAddress(proxy.getHost(), port),
          user == null
              ? null
              : "Basic " + Base64.getEncoder().encodeToString(user.getBytes(UTF_8)));
    } catch (URISyntaxException | IllegalArgumentException e) {
      // The value is not quoted, because it may hold a password.
      throw new IOException("HTTPS_PROXY must have the form http://HOST:PORT.");
    }
  }

  /** A name in the list stands for its subdomains too, and may have a port. */
  private static boolean isExempt(URI target, String exemptions) {
    String host = "." + target.getHost();
    String withPort = host + ":" + (target.getPort() < 0 ? HTTPS_PORT : target.getPort());
    for (String exemption : exemptions.toLowerCase(Locale.ROOT).split("[,\\s]+")) {
      String ending = "." + exemption.replaceFirst("^\\*?\\.", "");
      if (exemption.equals("*") || host.endsWith(ending) || withPort.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return "HttpsProxy[" + address + "]";
  }
}
