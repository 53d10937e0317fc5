package changelogls.facts.github;

import changelogls.Known;
import changelogls.facts.FactRequest;
import changelogls.facts.GitHubAccess;
import changelogls.facts.PrId;
import changelogls.facts.git.GitSource;
import changelogls.facts.loading.FactsLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A loader that talks to a loopback server, by a clock that the test moves. */
abstract class GitHubFixture {
  static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path folder;
  final FakeGitHub github = new FakeGitHub();
  volatile Instant now = Instant.ofEpochSecond(1_000_000);
  GitHubAccess access = github.access();
  FactsLoader loader = newLoader(PATIENCE);

  @AfterEach
  void stop() {
    github.close();
  }

  final FactsLoader newLoader(Duration timeout) {
    return new FactsLoader(
        List.of(new GitSource(GitSource.Purpose.EDITING), new GitHubSource(() -> now, timeout)));
  }

  static PrId pr(int number) {
    return new PrId(FakeGitHub.REPOSITORY, number);
  }

  static FactRequest.CitingRelease citing(int... numbers) {
    return new FactRequest.CitingRelease(
        null, Arrays.stream(numbers).mapToObj(GitHubFixture::pr).toList());
  }

  FactRequest request(String repository, FactRequest.CitingRelease... releases) {
    var options = new FactRequest.Options(true, access, folder.resolve("cache"));
    return new FactRequest(
        folder.resolve("CHANGELOG.md"),
        Known.linking(repository),
        List.of(releases),
        List.of(),
        options);
  }

  FactsLoader.Result load(int... numbers) throws InterruptedException {
    return loader.load(request(FakeGitHub.REPOSITORY, citing(numbers)), PATIENCE);
  }
}
