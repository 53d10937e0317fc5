package changelogls.facts.git;

import changelogls.facts.FactRequest;
import changelogls.facts.FactSource;
import changelogls.facts.Facts;
import changelogls.model.reference.Forge;
import changelogls.model.reference.OwnRepository;
import changelogls.model.release.ReleaseId;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Facts from the repository that holds the changelog. Reads only what is on disk. */
public final class GitSource implements FactSource {
  /** Old texts are kept for the newest releases that need one, up to this many characters. */
  private static final int MAX_TEXT_AT_TAGS = 8 << 20;

  private final Map<Path, WorkTree> workTrees = new ConcurrentHashMap<>();
  private final Map<Path, FootprintReader> footprints = new ConcurrentHashMap<>();
  private final boolean followsCommits;
  private final boolean readsPaths;

  /** A source that follows new commits serves an editor, which offers the missing entries. */
  public GitSource(boolean followsCommits) {
    this(followsCommits, false);
  }

  /**
   * @param followsCommits if false, each repository is read once, however many files ask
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
    Facts facts = Facts.ofHistory(history, textsAtTags(git, request, history, known));
    if (!readsPaths && !(followsCommits && request.hasPendingRelease())) {
      return facts;
    }
    FootprintReader reader =
        footprints.computeIfAbsent(
            request.changelog(), file -> new FootprintReader(git.pathOf(file)));
    return facts.with(reader.read(git, history));
  }

  private WorkTree workTreeOf(Git git) {
    return workTrees.computeIfAbsent(git.root(), WorkTree::new);
  }

  private static Map<String, String> textsAtTags(
      Git git, FactRequest request, GitHistory history, Facts known) {
    Map<String, String> texts = new HashMap<>();
    int size = 0;
    for (FactRequest.CitingRelease release : request.releases()) {
      ReleaseId id = release.id();
      if (id == null || release.cited().stream().noneMatch(pr -> history.mergedAfter(pr, id))) {
        continue;
      }
      String tag = history.tag(id).orElseThrow();
      Optional<String> hash = history.tagHash(id);
      boolean sameTag =
          known.history().orElse(null) instanceof GitHistory last && last.tagHash(id).equals(hash);
      Optional<String> text =
          known
              .textAtTag(tag)
              .filter(kept -> sameTag)
              .or(() -> readText(git, hash.orElseThrow(), request.changelog()));
      size += text.map(String::length).orElse(0);
      if (size > MAX_TEXT_AT_TAGS) {
        break;
      }
      text.ifPresent(found -> texts.put(tag, found));
    }
    return texts;
  }

  private static Optional<String> readText(Git git, String commit, Path changelog) {
    try {
      return Optional.of(git.textAt(commit, changelog).orElse(""));
    } catch (IOException e) {
      // A partial clone lacks old contents. That is no failure: the text stays unknown.
      return Optional.empty();
    }
  }

  /** One history for all changelogs of a work tree, given up under pressure once none is open. */
  private final class WorkTree {
    /** By whether {@code (#12)} was read as an issue. Nearly always there is only one. */
    private final Map<Boolean, SoftReference<CommitGraph>> graphs = new HashMap<>();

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
