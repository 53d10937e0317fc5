package changelogls.facts.github;

import static changelogls.facts.Facts.Existence.FOUND;
import static changelogls.facts.Facts.Existence.MISSING;
import static changelogls.facts.Facts.Existence.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import changelogls.facts.Facts;
import changelogls.facts.git.TestRepository;
import changelogls.facts.loading.FactsLoader;
import changelogls.facts.loading.FactsWatch;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubFailuresTest extends GitHubFixture {
  /** Asks for two batches. */
  private void assertFails(String message) throws InterruptedException {
    FactsLoader.Result result = load(IntStream.rangeClosed(1, 150).toArray());
    assertThat(result.facts()).isSameAs(Facts.NONE);
    assertThat(result.failures())
        .singleElement()
        .asString()
        .contains(message)
        .doesNotContain(FakeGitHub.TOKEN);
  }

  @Test
  void aPrivateRepositoryIsUnknownAndNotMissing() throws Exception {
    github.replyWith(
        200,
        """
        {"data": {"repository": null}, "errors": [{"type": "NOT_FOUND", "path": ["repository"]}]}""");
    assertFails("127.0.0.1/acme/widget is not visible");
    assertFails("127.0.0.1/acme/widget is not visible");
    assertThat(github.calls).hasSize(1);
  }

  @Test
  void aRejectedTokenIsNotSentAgainButANewOneIs() throws Exception {
    github.replyWith(401, "Bad credentials: " + FakeGitHub.TOKEN);
    assertFails("did not accept the token");
    assertFails("did not accept the token");
    assertThat(github.calls).hasSize(1);

    github.recover();
    access = github.access(Map.of("GH_ENTERPRISE_TOKEN", "another\n"));
    assertThat(load(1).facts().existence(pr(1))).isEqualTo(MISSING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | {"errors": [{"type": "RATE_LIMITED"}]} | x-ratelimit-remaining 0 x-ratelimit-reset 1000900 | 900
          403 | {} | x-ratelimit-remaining 0 x-ratelimit-reset 1000900 | 900
          403 | {"message": "a secondary rate limit"} | x-ratelimit-remaining 9 x-ratelimit-reset 1000900 | 60
          429 | {} | retry-after 120 x-ratelimit-remaining 0 x-ratelimit-reset 1000900 | 120
          429 | {} | retry-after soon | 60
          """)
  void waitsOutARateLimit(int status, String body, String headers, int seconds) throws Exception {
    github.replyWith(status, body, headers.split(" "));
    assertFails("rate limit");
    github.recover();
    now = now.plusSeconds(seconds - 1);
    assertFails("rate limit");
    assertThat(github.calls).hasSize(1);

    now = now.plusSeconds(1);
    assertThat(load(1).facts().existence(pr(1))).isEqualTo(MISSING);
  }

  @Test
  void keepsTheReplyThatUsesUpTheAllowance() throws Exception {
    github.replyWith(
        200,
        "{\"data\": {\"repository\": {\"n1\": {\"__typename\": \"Issue\"}}}}",
        "x-ratelimit-remaining",
        "0");
    FactsLoader.Result result = load(IntStream.rangeClosed(1, 150).toArray());
    assertThat(result.facts().existence(pr(1))).isEqualTo(FOUND);
    assertThat(result.failures()).singleElement().asString().contains("rate limit");
    assertThat(github.calls).hasSize(1);
  }

  @Test
  void theTokenDoesNotFollowARedirect() throws Exception {
    try (FakeGitHub elsewhere = new FakeGitHub()) {
      String otherHost = elsewhere.access().host().replace("127.0.0.1", "localhost");
      github.replyWith(307, "", "Location", otherHost + "/api/graphql");
      assertFails("redirect");
      assertThat(elsewhere.calls).isEmpty();
    }
  }

  @Test
  void aBatchThatTakesTooLongIsHalvedAndTheSmallerSizeStays() throws Exception {
    github.largestBatch = 30;
    FactsLoader.Result result = load(IntStream.rangeClosed(1, 150).toArray());
    assertThat(result.failures()).isEmpty();
    assertThat(IntStream.rangeClosed(1, 150))
        .allMatch(number -> result.facts().existence(pr(number)) == MISSING);
    assertThat(github.calls)
        .map(call -> call.numbers().size())
        .containsExactly(100, 50, 25, 25, 25, 25, 25, 25);
  }

  @Test
  void halvingEnds() throws Exception {
    github.replyWith(502, "Bad gateway");
    assertFails("status 502");
    assertThat(github.calls).map(call -> call.numbers().size()).containsExactly(100, 50, 25, 13);
  }

  @ParameterizedTest
  @CsvSource({
    "github.com, GH_TOKEN",
    "https://www.GitHub.com, GH_TOKEN",
    "acme.ghe.com, GH_ENTERPRISE_TOKEN",
    "github.example.com, GH_ENTERPRISE_TOKEN",
    "github.com.example.com, GH_ENTERPRISE_TOKEN",
    "notghe.com, GH_ENTERPRISE_TOKEN"
  })
  void eachHostHasItsOwnTokenVariables(String host, String first) throws Exception {
    assertThat(Endpoint.of(host).tokenVariables())
        .containsExactly(first, first.replace("GH_", "GITHUB_"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void givesUpOnAHang(boolean afterHeaders) throws Exception {
    loader = newLoader(Duration.ofMillis(150));
    github.hang(afterHeaders);
    assertFails("did not answer in time");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          500 | Broken | status 500
          403 | Forbidden | status 403
          200 | <html>Sign in</html> | cannot be read
          200 | {"data": {"repository": {"n1": {"state": "NEW"}}}} | cannot be read
          200 | {"errors": [{"message": "No such field"}]} | rejected the query
          """)
  void otherRepliesAreOneFailure(int status, String body, String message) throws Exception {
    github.replyWith(status, body);
    assertFails(message);
    assertThat(github.calls).hasSize(1);
  }

  @Test
  void duringAnOutageOnlySettledAnswersOutliveTheirTime() throws Exception {
    github.pullRequest(1, "MERGED", "ada");
    load(1, 2);
    now = now.plus(Duration.ofDays(40));
    github.replyWith(503, "");
    Facts facts = load(1, 2).facts();
    assertThat(facts.existence(pr(1))).isEqualTo(FOUND);
    assertThat(facts.existence(pr(2))).isEqualTo(UNKNOWN);
  }

  @Test
  void askingAgainDuringAnOutageChangesNothing() throws Exception {
    TestRepository.create(folder).commit("Known to git (#1)");
    github.pullRequest(1, "CLOSED", "ada");
    load(1);
    now = now.plus(Duration.ofHours(1));
    github.replyWith(503, "");
    try (FactsWatch watch = loader.watch(facts -> {})) {
      watch.update(request(FakeGitHub.REPOSITORY, citing(1)));
      Facts first = watch.await(PATIENCE).facts();
      watch.refresh();
      assertThat(watch.await(PATIENCE).facts()).isSameAs(first);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "test-token\nX-Other: 1"})
  void sendsNothingWithoutAUsableToken(String token) throws Exception {
    access = github.access(Map.of("GH_ENTERPRISE_TOKEN", token));
    assertFails("needs a token");
    assertThat(github.calls).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "http://git.example.org", "https://a@git.example.org", "not a host"})
  void refusesAnUnsafeHost(String host) {
    assertThatIOException().isThrownBy(() -> Endpoint.of(host));
  }

  @Test
  void aPrintedRequestHidesTheToken() {
    assertThat(request(null).toString()).contains(access.host()).doesNotContain(FakeGitHub.TOKEN);
  }
}
