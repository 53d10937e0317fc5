package changelogls.facts.git;

import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.footprints.FootprintReader;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.LogReader;
import changelogls.facts.git.graph.RefFiles;
import changelogls.facts.git.graph.Refs;
import changelogls.facts.git.history.GitHistory;
import changelogls.facts.git.history.Ownership;
import changelogls.facts.git.past.PastReader;
import changelogls.facts.loading.FactSource;
import changelogls.model.reference.Forge;
import changelogls.model.reference.OwnRepository;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Facts from the repository that holds the changelog. Reads only what is on disk. */
public final class GitSource implements FactSource {
  private final Map<Path, WorkTree> workTrees = new ConcurrentHashMap<>();
  private final Map<Path, FootprintReader> footprints = new ConcurrentHashMap<>();
  private final boolean followsCommits;
  private final boolean readsPaths;

  /**
   * @param followsCommits true for an editor, which also offers the missing entries. If false, each
   *     repository is read once, however many files ask
   * @param readsPaths whether footprints are wanted even for a file that has no pending release
   */
  public GitSource(boolean followsCommits, boolean readsPaths) {
    this.readsPaths = readsPaths;
    this.followsCommits = followsCommits;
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
        .<Watched>map(git -> workTreeOf(git).files)
        .orElse(EVERY_MINUTE);
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress) throws IOException {
    Git git = Git.containing(request.changelog()).orElse(null);
    if (git == null) {
      return Facts.NONE;
    }
    CommitGraph graph = workTreeOf(git).graph(git, request.own(), progress);
    var viewpoint =
        new GitHistory.Viewpoint(
            git.pathOf(request.changelog()), request.own(), request.releases());
    GitHistory history = GitHistory.of(graph, viewpoint, known.history().orElse(null));
    PastReader past = workTreeOf(git).pastOf(git, graph, request.changelog());
    Facts facts = Facts.ofHistory(history, past.read(request, history));
    if (!readsPaths && !(followsCommits && request.hasPendingRelease())) {
      return facts;
    }
    FootprintReader reader =
        footprints.computeIfAbsent(
            request.changelog(), file -> new FootprintReader(git.pathOf(file)));
    return facts.with(reader.read(git, graph, history));
  }

  private WorkTree workTreeOf(Git git) {
    return workTrees.computeIfAbsent(git.root(), WorkTree::new);
  }

  /** One history for all changelogs of a work tree, given up under pressure once none is open. */
  private final class WorkTree {
    /** By whether {@code (#12)} was read as an issue. Nearly always there is only one. */
    private final Map<Boolean, SoftReference<CommitGraph>> graphs = new HashMap<>();

    private final Map<Path, SoftReference<PastReader>> pasts = new HashMap<>();
    private final RefFiles files;
    private @Nullable Refs refs;
    private String stampOfRefs = "";

    WorkTree(Path root) {
      this.files = new RefFiles(root);
    }

    synchronized CommitGraph graph(Git git, OwnRepository own, Progress progress)
        throws IOException {
      String stamp = followsCommits ? files.stamp() : "";
      Refs current = refs == null || !stamp.equals(stampOfRefs) ? Refs.read(git) : refs;
      refs = current;
      stampOfRefs = stamp;
      Forge forge = Ownership.forgeOf(current, own);
      CommitGraph graph = read(git, current, forge.numbersIssuesApart(), progress);
      boolean misread = forge == Forge.UNKNOWN && graph.forge().numbersIssuesApart();
      return misread ? read(git, current, true, progress) : graph;
    }

    synchronized PastReader pastOf(Git git, CommitGraph graph, Path changelog) {
      SoftReference<PastReader> kept = pasts.get(changelog);
      PastReader past = kept == null ? null : kept.get();
      if (past == null || !past.serves(graph)) {
        past = new PastReader(git, graph, changelog);
        pasts.put(changelog, new SoftReference<>(past));
      }
      return past;
    }

    private CommitGraph read(Git git, Refs current, boolean issuesApart, Progress progress)
        throws IOException {
      SoftReference<CommitGraph> kept = graphs.get(issuesApart);
      CommitGraph graph = kept == null ? null : kept.get();
      if (graph == null || !graph.refs().equals(current)) {
        progress.working();
        graph = LogReader.read(git, current, issuesApart, graph);
        graphs.put(issuesApart, new SoftReference<>(graph));
      }
      return graph;
    }
  }
}
