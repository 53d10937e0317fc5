package changelogls;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.config.Settings;
import changelogls.facts.Author;
import changelogls.facts.CherryPicks;
import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.draft.DraftReader;
import changelogls.facts.git.TestRepository;
import changelogls.facts.loading.FactsLoader;
import changelogls.lint.RuleCheck;
import changelogls.maps.MapFolder;
import changelogls.model.Changelog;
import changelogls.model.reference.OwnRepository;
import changelogls.workspace.project.FactAccess;
import changelogls.workspace.project.FactRequests;
import changelogls.workspace.project.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Facts for tests: from real repositories and draft files, or as GitHub would give them. */
public final class Known {
  private static final String REPOSITORY = "github.com/acme/app";

  private final Map<PrId, PullRequest> found = new HashMap<>();
  private final Set<PrId> missing = new HashSet<>();

  /** With {@link Sample#REPOSITORY} as its remote. */
  public static TestRepository repository(Path folder) {
    TestRepository repository = TestRepository.create(folder);
    repository.git("remote", "add", "origin", Sample.REPOSITORY);
    return repository;
  }

  /** What the default sources tell a changelog with this text at this path. */
  public static Facts at(Path file, String marked) {
    FactAccess access = new FactAccess(true, null, Map.of());
    FactRequest request =
        FactRequests.of(file, Sample.of(marked).changelog(), Settings.DEFAULTS, access);
    try {
      FactsLoader.Result result =
          new FactsLoader(new DraftReader(Map::of)).load(request, Duration.ofMinutes(1));
      assertThat(result.failures()).isEmpty();
      return result.facts();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** What a changelog says of itself if its entries link to the repository with this id, if any. */
  public static OwnRepository linking(String id) {
    String entries =
        """
        - Fixed a leak. ([#1](https://ID/issues/1))
        - Fixed a race. ([#2](https://ID/issues/2))
        """;
    return OwnRepository.of(Changelog.parse(id == null ? "" : entries.replace("ID", id)), null);
  }

  public static Draft.Note note(int number, String text, String author, String... sigs) {
    return new Draft.Note(
        number, text, author, List.of(sigs), List.of(), false, false, false, false, "");
  }

  public static Facts draft(Draft.Note... notes) {
    TreeMap<Integer, Draft.Note> byNumber = new TreeMap<>();
    Stream.of(notes).forEach(note -> byNumber.put(note.number(), note));
    return Facts.ofDraft(
        new Draft(REPOSITORY, byNumber, "", new MapFolder(Path.of("maps"), Map.of())));
  }

  public static RuleCheck check(String rule, Facts facts) {
    return new RuleCheck(rule, Project.DEFAULTS.with(facts));
  }

  public Known pr(int number, PullRequest.State state, String login, String title) {
    Author author = Author.of(login, Author.Certainty.CERTAIN, null, false);
    PullRequest pr =
        new PullRequest(
            number, state, title, author, CherryPicks.suggestedBy(title), null, List.of());
    ids(number).forEach(id -> found.put(id, pr));
    return this;
  }

  public Known pr(int number, PullRequest.State state) {
    return pr(number, state, "ada", "Change " + number);
  }

  public Known missing(int number) {
    missing.addAll(ids(number));
    return this;
  }

  public Facts onGitHub() {
    return Facts.ofGitHub(found, missing);
  }

  private static List<PrId> ids(int number) {
    return List.of(PrId.own(number), new PrId(REPOSITORY, number));
  }
}
