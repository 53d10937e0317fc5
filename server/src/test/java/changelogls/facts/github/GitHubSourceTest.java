package changelogls.facts.github;

import static changelogls.facts.Facts.Existence.FOUND;
import static changelogls.facts.Facts.Existence.MISSING;
import static changelogls.facts.Facts.Existence.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.Author;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.PullRequest.State;
import changelogls.facts.git.TestRepository;
import changelogls.facts.loading.FactsWatch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubSourceTest extends GitHubFixture {
  private Path cacheFile() {
    return folder.resolve("cache/github-1/127.0.0.1%2Facme%2Fwidget.json");
  }

  @Test
  void readsEveryKindOfAnswer() throws Exception {
    github.node(
        1,
        """
        {__typename: PullRequest, title: 'Bump', state: MERGED, mergedAt: '2024-05-06T07:08:09Z',
         author: {__typename: Bot, login: dependabot}, headRefName: 'cherry-pick-9',
         labels: {nodes: [{name: 'sig/node'}, {name: lgtm}, {name: 'sig/apps'}]}}""");
    github.pullRequest(2, "OPEN", "ada");
    github.pullRequest(3, "CLOSED", "ada");
    github.node(4, "{__typename: Issue, title: Crash, author: null}");
    github.node(
        5,
        "{__typename: PullRequest, state: CLOSED, timelineItems: {nodes: [{closer: {__typename: Commit}}]}}");
    Facts facts = load(1, 2, 3, 4, 5, 6).facts();

    Author bot = new Author("dependabot", Author.Certainty.CERTAIN, null, true);
    assertThat(facts.pullRequest(PrId.own(1)))
        .hasValue(
            new PullRequest(
                1,
                State.MERGED,
                "Bump",
                bot,
                true,
                Instant.parse("2024-05-06T07:08:09Z"),
                List.of("apps", "node")));
    assertThat(
            IntStream.of(2, 3, 4, 5).mapToObj(n -> facts.pullRequest(pr(n)).orElseThrow().state()))
        .containsExactly(State.OPEN, State.CLOSED, State.ISSUE, State.MERGED);
    assertThat(facts.pullRequest(pr(4)).orElseThrow().author()).isEqualTo(Author.UNKNOWN);
    assertThat(facts.existence(pr(6))).isEqualTo(MISSING);
    assertThat(facts.existence(pr(7))).isEqualTo(UNKNOWN);
    assertThat(github.calls)
        .containsExactly(
            new FakeGitHub.Call("Bearer test-token", "acme/widget", List.of(1, 2, 3, 4, 5, 6)));
  }

  @Test
  void asksInBatchesNewestReleaseFirstAndOnlyForWhatIsNew() throws Exception {
    var older = citing(IntStream.rangeClosed(1, 230).toArray());
    try (FactsWatch watch = loader.watch(facts -> {})) {
      watch.update(request(FakeGitHub.REPOSITORY, citing(900, 1), older));
      Facts first = watch.await(PATIENCE).facts();
      assertThat(github.calls)
          .extracting(call -> call.numbers().size())
          .containsExactly(100, 100, 31);
      assertThat(github.calls.get(0).numbers()).startsWith(900, 1, 2);

      now = now.plusSeconds(600);
      watch.refresh();
      assertThat(watch.await(PATIENCE).facts()).as("renewed, but unchanged").isSameAs(first);

      github.calls.clear();
      watch.update(request(FakeGitHub.REPOSITORY, citing(901, 900), older));
      assertThat(watch.await(PATIENCE).facts().existence(pr(901))).isEqualTo(MISSING);
      assertThat(github.calls).extracting(FakeGitHub.Call::numbers).containsExactly(List.of(901));
    }
  }

  @Test
  void onlyNotFoundMeansMissing() throws Exception {
    github.replyWith(
        200,
        """
        {"data": {"repository": {"n1": {"__typename": "Issue"}, "n2": null, "n3": null, "n4": null,
                                 "n5": {"__typename": "PullRequest", "state": "CLOSED"}}},
         "errors": [{"type": "NOT_FOUND", "path": ["repository", "n2"]},
                    {"type": "FORBIDDEN", "path": ["repository", "n3"]},
                    {"type": "NOT_FOUND", "path": ["repository", "n5", "timelineItems"]}]}""");
    Facts facts = load(1, 2, 3, 4, 5).facts();
    assertThat(IntStream.rangeClosed(1, 5).mapToObj(n -> facts.existence(pr(n))))
        .containsExactly(FOUND, MISSING, UNKNOWN, UNKNOWN, UNKNOWN);
  }

  @Test
  void asksNothingAboutOtherHostsOrOddNames() throws Exception {
    var cited =
        List.of(
            new PrId("example.invalid/acme/widget", 1), new PrId("127.0.0.1/a/b\"){x", 1), pr(0));
    var result = loader.load(request(null, new FactRequest.CitingRelease(null, cited)), PATIENCE);
    assertThat(result.failures()).isEmpty();
    assertThat(github.calls).isEmpty();
  }

  @Test
  void isOffByDefault() {
    var request =
        new FactRequest(
            folder,
            Known.linking(FakeGitHub.REPOSITORY),
            List.of(citing(1)),
            List.of(),
            new FactRequest.Options(true, null, null));
    assertThat(new GitHubSource().appliesTo(request)).isFalse();
  }

  @Test
  void worksTogetherWithGit() throws Exception {
    TestRepository repo = TestRepository.create(folder);
    repo.git("remote", "add", "origin", "https://" + FakeGitHub.REPOSITORY);
    repo.commit("Pushed by hand (#1)");
    repo.commit("Not cited yet (#2)");
    github.pullRequest(1, "CLOSED", "ada");
    github.pullRequest(2, "MERGED", "grace");
    var unlinked =
        request(null, new FactRequest.CitingRelease(null, List.of(PrId.own(1), PrId.own(3))));
    Facts facts = loader.load(unlinked, PATIENCE).facts();

    assertThat(facts.pullRequest(PrId.own(1)).orElseThrow().state()).isEqualTo(State.MERGED);
    assertThat(facts.pullRequest(PrId.own(2)).orElseThrow().author().login()).isEqualTo("grace");
    assertThat(facts.existence(PrId.own(3))).isEqualTo(MISSING);

    github.fork = true;
    assertThat(newLoader(PATIENCE).load(unlinked, PATIENCE).facts().existence(PrId.own(3)))
        .as("in a fork the number may be the parent's")
        .isEqualTo(UNKNOWN);
  }

  @Test
  void theDiskKeepsOnlyWhatCannotChange() throws Exception {
    github.pullRequest(1, "MERGED", "ada");
    github.pullRequest(2, "OPEN", "ada");
    Facts first = load(1, 2, 3).facts();
    loader = newLoader(PATIENCE);

    assertThat(load(1, 2, 3).facts()).isEqualTo(first);
    assertThat(github.calls.get(1).numbers()).containsExactly(2, 3);
    assertThat(cacheFile()).content().contains("Change 1").doesNotContain(FakeGitHub.TOKEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"1\": {\"item\": ",
        "[3]",
        "{\"1\": null}",
        "{\"1\": {\"fetchedAt\": 1000000, \"missing\": true}}",
        "{\"1\": {\"fetchedAt\": 1000000, \"item\": {\"state\": \"MERGED\"}}}",
        "{\"1\": {\"fetchedAt\": null}}"
      })
  void aBrokenCacheIsReplaced(String content) throws Exception {
    github.pullRequest(1, "MERGED", "ada");
    Files.createDirectories(cacheFile().getParent());
    Files.writeString(cacheFile(), content);
    assertThat(load(1).facts().existence(pr(1))).isEqualTo(FOUND);
    assertThat(cacheFile()).content().contains("Change 1");
  }

  @Test
  void anUnwritableCacheIsNoFailure() throws Exception {
    github.pullRequest(1, "MERGED", "ada");
    Files.writeString(folder.resolve("cache"), "not a folder");
    var result = load(1);
    assertThat(result.failures()).isEmpty();
    assertThat(result.facts().existence(pr(1))).isEqualTo(FOUND);
  }

  @ParameterizedTest
  @CsvSource({
    "GitHub.com, github.com, https://api.github.com/graphql",
    "https://api.github.com/, github.com, https://api.github.com/graphql",
    "acme.ghe.com, acme.ghe.com, https://api.acme.ghe.com/graphql",
    "git.example.org:8443, git.example.org, https://git.example.org:8443/api/graphql"
  })
  void findsTheEndpoint(String configured, String host, String url) throws Exception {
    assertThat(Endpoint.of(configured).host()).isEqualTo(host);
    assertThat(Endpoint.of(configured).graphQl()).hasToString(url);
  }

  /** The github-schema module validates this file against GitHub's schema. */
  @Test
  void theSampleQueryIsTheRealOne() {
    assertThat(Path.of("github-schema/sample-query.graphql"))
        .content()
        .isEqualToNormalizingNewlines(Query.text(List.of(1, Integer.MAX_VALUE)));
  }
}
