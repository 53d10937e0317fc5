package changelogls.facts.git;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Known;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.draft.DraftReader;
import changelogls.facts.loading.FactsLoader;
import changelogls.model.Changelog;
import changelogls.model.release.ReleaseId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A repository and a loader that lives as long as the test, so later loads are incremental. */
public abstract class GitFixture {
  protected static final String WIDGET = "github.com/acme/widget";
  static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir protected Path folder;
  protected TestRepository repo;
  final FactsLoader loader = new FactsLoader(new DraftReader(Map::of));

  @BeforeEach
  void createRepository() {
    repo = TestRepository.create(folder.resolve("widget"));
    repo.git("remote", "add", "origin", "git@github.com:Acme/Widget.git");
  }

  static PrId pr(int number) {
    return new PrId(WIDGET, number);
  }

  /** The release that a heading with this text stands for. */
  static ReleaseId id(String heading) {
    return Changelog.parse("## " + heading).releases().get(0).id();
  }

  /** Each release cites #1 and #2. */
  protected static FactRequest request(Path changelog, String repository, String... versions) {
    List<FactRequest.CitingRelease> releases =
        Arrays.stream(versions)
            .map(version -> new FactRequest.CitingRelease(id(version), List.of(pr(1), pr(2))))
            .toList();
    return new FactRequest(
        changelog,
        Known.linking(repository),
        releases,
        List.of(),
        new FactRequest.Options(true, null, null));
  }

  protected Facts load(FactRequest request) throws InterruptedException {
    FactsLoader.Result result = loader.load(request, PATIENCE);
    assertThat(result.failures()).isEmpty();
    return result.facts();
  }

  protected History history(String... versions) throws InterruptedException {
    return historyOf(repo.changelog(), versions);
  }

  History historyOf(Path changelog, String... versions) throws InterruptedException {
    return load(request(changelog, WIDGET, versions)).history().orElseThrow();
  }

  protected static List<Integer> numbers(List<PullRequest> pullRequests) {
    return pullRequests.stream().map(PullRequest::number).toList();
  }
}
