package changelogls.facts.github;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Sends queries with one token, and after a failure sends none for a while. Not thread-safe. No
 * message quotes the server, which might echo the token.
 */
final class GitHubClient {
  private static final Duration PAUSE = Duration.ofMinutes(1);
  private static final Duration LONG_PAUSE = Duration.ofHours(1);

  private final Endpoint endpoint;
  private final String token;
  private final InstantSource clock;
  private final Duration timeout;

  private @Nullable HttpClient http;
  private Instant pausedUntil = Instant.MIN;
  private String pauseReason = "";

  GitHubClient(Endpoint endpoint, String token, InstantSource clock, Duration timeout) {
    this.endpoint = endpoint;
    this.token = token;
    this.clock = clock;
    this.timeout = timeout;
  }

  /** Throws the last failure again for as long as nothing may be sent. */
  void checkReady() throws IOException {
    if (!token.matches("[!-~]++")) {
      throw new IOException("GitHub needs a token: sign in, or set GH_TOKEN or GITHUB_TOKEN.");
    }
    if (clock.instant().isBefore(pausedUntil)) {
      throw new IOException(pauseReason);
    }
  }

  /** Empty if the token cannot see the repository. */
  Optional<Map<Integer, Answer>> fetch(String repository, Collection<Integer> numbers)
      throws IOException, InterruptedException {
    checkReady();
    HttpResponse<String> response = send(Query.body(repository, numbers));
    checkStatus(response);
    try {
      Reply reply = new Reply(response.body());
      if (reply.rateLimited() || exhausted(response.headers())) {
        IOException limit = pauseForRateLimit(response.headers());
        // The reply that uses up the allowance is still good.
        if (reply.rateLimited()) {
          throw limit;
        }
      }
      if (reply.repositoryHidden()) {
        return Optional.empty();
      }
      if (!reply.hasRepository()) {
        throw pause(PAUSE, "rejected the query");
      }
      return Optional.of(reply.answers(numbers, clock.instant()));
    } catch (JsonParseException
        | IllegalStateException
        | IllegalArgumentException
        | UnsupportedOperationException
        | DateTimeException e) {
      throw pause(PAUSE, "sent a reply that cannot be read");
    }
  }

  private HttpResponse<String> send(String body) throws IOException, InterruptedException {
    if (http == null) {
      http =
          HttpClient.newBuilder()
              .followRedirects(HttpClient.Redirect.NEVER)
              .version(HttpClient.Version.HTTP_1_1)
              .build();
    }
    HttpRequest request =
        HttpRequest.newBuilder(endpoint.graphQl())
            .header("Authorization", "Bearer " + token)
            .header("Content-Type", "application/json")
            .header("User-Agent", "changelog-ls")
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    // A request's own timeout ends with the headers, and would let a stalled body hang for ever.
    Future<HttpResponse<String>> exchange =
        http.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    try {
      return exchange.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw pause(PAUSE, "did not answer in time");
    } catch (ExecutionException e) {
      throw pause(PAUSE, "cannot be reached");
    } finally {
      exchange.cancel(true);
    }
  }

  private void checkStatus(HttpResponse<String> response) throws IOException {
    int status = response.statusCode();
    HttpHeaders headers = response.headers();
    if (status == 429
        || (status == 403
            && (exhausted(headers)
                || number(headers, "retry-after").isPresent()
                || response.body().contains("rate limit")))) {
      throw pauseForRateLimit(headers);
    }
    if (status == 401) {
      throw pause(LONG_PAUSE, "did not accept the token");
    }
    if (status / 100 == 3) {
      throw pause(LONG_PAUSE, "answered with a redirect, which is not followed");
    }
    if (status != 200) {
      throw pause(PAUSE, "answered with status " + status);
    }
  }

  private static boolean exhausted(HttpHeaders headers) {
    return number(headers, "x-ratelimit-remaining").equals(Optional.of(0L));
  }

  private IOException pauseForRateLimit(HttpHeaders headers) {
    Optional<Long> untilReset =
        number(headers, "x-ratelimit-reset")
            .filter(reset -> exhausted(headers))
            .map(reset -> reset - clock.instant().getEpochSecond());
    Duration wait =
        number(headers, "retry-after")
            .or(() -> untilReset)
            .filter(seconds -> seconds > 0)
            .map(Duration::ofSeconds)
            .orElse(PAUSE);
    return pause(wait, "has reached its rate limit");
  }

  private static Optional<Long> number(HttpHeaders headers, String name) {
    return headers.firstValue(name).filter(value -> value.matches("\\d{1,12}")).map(Long::valueOf);
  }

  private IOException pause(Duration duration, String problem) {
    pausedUntil = clock.instant().plus(duration);
    pauseReason = endpoint.host() + " " + problem + ". Some pull requests are not checked.";
    return new IOException(pauseReason);
  }
}
