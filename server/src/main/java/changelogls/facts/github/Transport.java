package changelogls.facts.github;

import changelogls.facts.GitHubAccess;
import java.io.IOException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Posts to one address, with the proxy and the certificates that the environment names. */
final class Transport {
  /** Half of the wait for a reply, so that a dead network is not taken for a slow query. */
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  private final URI address;
  private final @Nullable HttpsProxy proxy;
  private final HttpClient http;

  Transport(URI address, GitHubAccess access) throws IOException {
    // By default, Java leaves a proxy's user and password out of the request for a tunnel.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    this.address = address;
    this.proxy = HttpsProxy.forTarget(address, access);
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(CONNECT_TIMEOUT)
            .version(HttpClient.Version.HTTP_1_1);
    if (proxy != null) {
      builder.proxy(ProxySelector.of(proxy.address()));
    }
    TrustedCertificates.including(access.variable(List.of("SSL_CERT_FILE")))
        .ifPresent(builder::sslContext);
    this.http = builder.build();
  }

  HttpResponse<String> post(String json, String token, Duration timeout)
      throws ExecutionException, InterruptedException, TimeoutException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(address)
            .header("Authorization", "Bearer " + token)
            .header("Content-Type", "application/json")
            .header("User-Agent", "changelog-ls")
            .POST(HttpRequest.BodyPublishers.ofString(json));
    if (proxy != null && proxy.authorization() != null) {
      request.header("Proxy-Authorization", proxy.authorization());
    }
    // A request's own timeout ends with the headers, and would let a stalled body hang for ever.
    Future<HttpResponse<String>> exchange =
        http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    try {
      return exchange.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      exchange.cancel(true);
    }
  }

  /** Why there was no reply, in words that follow the host's name. */
  String explain(ExecutionException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return "has a certificate that is not trusted. If your company issued it, set SSL_CERT_FILE"
            + " to a PEM file with the company's root certificate";
      }
    }
    return "cannot be reached" + (proxy == null ? "" : " through the proxy in HTTPS_PROXY");
  }
}
