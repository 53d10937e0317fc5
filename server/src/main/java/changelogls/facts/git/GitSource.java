package changelogls.facts.git;

import changelogls.facts.ChangelogPast;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.footprints.FootprintReader;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.Refs;
import changelogls.facts.git.history.GitHistory;
import changelogls.facts.git.past.PastReader;
import changelogls.facts.loading.FactSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;

/** Facts from the repository that holds the changelog. Reads only what is on disk. */
public final class GitSource implements FactSource {
  /** What the facts are for, which decides how much is read. */
  public enum Purpose {
    /**
     * Follows new commits. For the others, each repository is read once, however many files ask.
     */
    EDITING,
    /** Rules need the changelog's past, and no footprints. */
    CHECKING,
    /** Proposing entries needs footprints, and not the changelog's past. */
    PROPOSING
  }

  private final Map<Path, WorkTree> workTrees = new ConcurrentHashMap<>();
  private final Map<Path, FootprintReader> footprints = new ConcurrentHashMap<>();
  private final Purpose purpose;

  public GitSource(Purpose purpose) {
    this.purpose = purpose;
  }

  @Override
  public String name() {
    return "the git history";
  }

  @Override
  public boolean appliesTo(FactRequest request) {
    return request.options().git() && Git.containing(request.changelog()).isPresent();
  }

  @Override
  public Watched watchedFor(FactRequest request) {
    return Git.containing(request.changelog())
        .<Watched>map(git -> workTreeOf(git).files())
        .orElse(EVERY_MINUTE);
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress) throws IOException {
    Git git = Git.containing(request.changelog()).orElse(null);
    if (git == null) {
      return Facts.NONE;
    }
    WorkTree tree = workTreeOf(git);
    Refs refs = tree.refs();
    PastReader past = purpose == Purpose.PROPOSING ? null : tree.pastOf(refs, request.changelog());
    if (past != null) {
      ahead(() -> past.prepare(request));
    }
    CommitGraph graph = tree.graph(refs, request.own(), progress::working);
    var viewpoint =
        new GitHistory.Viewpoint(
            git.pathOf(request.changelog()), request.own(), request.releases());
    GitHistory history = GitHistory.of(graph, viewpoint, known.history().orElse(null));
    Facts facts =
        Facts.ofHistory(
            history, past == null ? ChangelogPast.UNKNOWN : past.read(request, history));
    if (purpose == Purpose.CHECKING
        || (purpose == Purpose.EDITING && !request.hasPendingRelease())) {
      return facts;
    }
    FootprintReader reader =
        footprints.computeIfAbsent(
            request.changelog(), file -> new FootprintReader(git.pathOf(file)));
    return facts.with(reader.read(git, history));
  }

  /** Starts reading a work tree's history, which can be done while its changelog is parsed. */
  public void prepare(Git git) {
    if (!workTrees.containsKey(git.root())) {
      ahead(workTreeOf(git)::prepare);
    }
  }

  private WorkTree workTreeOf(Git git) {
    return workTrees.computeIfAbsent(
        git.root(), root -> new WorkTree(git, purpose == Purpose.EDITING));
  }

  /**
   * Reads in the background what will be asked for soon. A failure is dropped, since whoever asks
   * meets it too, and reports it.
   */
  private static void ahead(Runnable reading) {
    Thread thread = new Thread(new FutureTask<>(reading, null), "changelog-ls git ahead");
    thread.setDaemon(true);
    thread.start();
  }
}
