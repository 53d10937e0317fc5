package changelogls.facts.github;

import changelogls.facts.GitHubAccess;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Sends queries with one token, and after a failure sends none for a while. Not thread-safe. No
 * message quotes the server, which might echo the token.
 */
final class GitHubClient {
  private static final Duration PAUSE = Duration.ofMinutes(1);
  private static final Duration LONG_PAUSE = Duration.ofHours(1);

  /** GitHub's limit for one page of results, and a size that it usually answers in time. */
  static final int LARGEST_BATCH = 100;

  /** Three halvings of the largest. If so few numbers take too long, size is not the trouble. */
  private static final int SMALLEST_BATCH = 13;

  /** The query took too long, and may be sent again at once in smaller parts. */
  static final class BatchTooLargeException extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final Endpoint endpoint;
  private final GitHubAccess access;
  private final String token;
  private final InstantSource clock;
  private final Duration timeout;

  private @Nullable Transport transport;
  private Instant pausedUntil = Instant.MIN;
  private String pauseReason = "";

  GitHubClient(Endpoint endpoint, GitHubAccess access, InstantSource clock, Duration timeout) {
    this.endpoint = endpoint;
    this.access = access;
    this.token = access.variable(endpoint.tokenVariables());
    this.clock = clock;
    this.timeout = timeout;
  }

  /** Throws the last failure again for as long as nothing may be sent. */
  void checkReady() throws IOException {
    if (!token.matches("[!-~]++")) {
      throw new IOException(
          endpoint.host()
              + " needs a token. Sign in, or set "
              + String.join(" or ", endpoint.tokenVariables())
              + ".");
    }
    if (clock.instant().isBefore(pausedUntil)) {
      throw new IOException(pauseReason);
    }
  }

  /** Empty if the token cannot see the repository. */
  Optional<Map<Integer, Answer>> fetch(String repository, Collection<Integer> numbers)
      throws IOException, InterruptedException {
    checkReady();
    HttpResponse<String> response = send(repository, numbers);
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

  private HttpResponse<String> send(String repository, Collection<Integer> numbers)
      throws IOException, InterruptedException {
    if (transport == null) {
      transport = new Transport(endpoint.graphQl(), access);
    }
    try {
      HttpResponse<String> response =
          transport.post(Query.body(repository, numbers), token, timeout);
      // GitHub stops a query after ten seconds, and answers with one of these.
      if (response.statusCode() == 502 || response.statusCode() == 504) {
        throw tooSlow(numbers, "answered with status " + response.statusCode());
      }
      return response;
    } catch (TimeoutException e) {
      throw tooSlow(numbers, "did not answer in time");
    } catch (ExecutionException e) {
      throw pause(PAUSE, transport.explain(e));
    }
  }

  private IOException tooSlow(Collection<Integer> numbers, String problem) {
    return numbers.size() > SMALLEST_BATCH ? new BatchTooLargeException() : pause(PAUSE, problem);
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
    if (status == 407) {
      throw pause(PAUSE, "is behind a proxy that needs the right user and password in HTTPS_PROXY");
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
