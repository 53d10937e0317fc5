package changelogls.facts.git;

import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.LogReader;
import changelogls.facts.git.graph.RefFiles;
import changelogls.facts.git.graph.Refs;
import changelogls.facts.git.history.Ownership;
import changelogls.facts.git.past.PastReader;
import changelogls.model.reference.Forge;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One history for all changelogs of a work tree, given up under pressure once none is open. */
final class WorkTree {
  private interface Reading<T> {
    T get() throws IOException;
  }

  private final Git git;
  private final boolean followsCommits;
  private final RefFiles files;

  /**
   * By whether {@code (#12)} was read as an issue. Nearly always there is only one. It has a lock
   * of its own, so that a changelog's past can be read meanwhile.
   */
  private final Map<Boolean, SoftReference<CommitGraph>> graphs = new HashMap<>();

  private final Map<Path, SoftReference<PastReader>> pasts = new HashMap<>();
  private @Nullable Refs refs;
  private String stampOfRefs = "";
  private volatile @Nullable IOException failure;

  WorkTree(Git git, boolean followsCommits) {
    this.git = git;
    this.followsCommits = followsCommits;
    this.files = new RefFiles(git.root());
  }

  RefFiles files() {
    return files;
  }

  synchronized Refs refs() throws IOException {
    String stamp = followsCommits ? files.stamp() : "";
    if (refs == null || !stamp.equals(stampOfRefs)) {
      refs = unlessFailed(() -> Refs.read(git));
      stampOfRefs = stamp;
    }
    return refs;
  }

  synchronized PastReader pastOf(Refs current, Path changelog) {
    SoftReference<PastReader> kept = pasts.get(changelog);
    PastReader past = kept == null ? null : kept.get();
    if (past == null || !past.serves(current)) {
      past = new PastReader(git, current, changelog);
      pasts.put(changelog, new SoftReference<>(past));
    }
    return past;
  }

  /** Reads the graph, unless only a changelog's links can tell how its messages are to be read. */
  void prepare() {
    try {
      Refs current = refs();
      Repository main = current.mainRemote();
      if (main == null || main.forge() != Forge.UNKNOWN) {
        graph(current, OwnRepository.UNKNOWN, () -> {});
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * @param whenReading is run if git has to be asked
   */
  CommitGraph graph(Refs current, OwnRepository own, Runnable whenReading) throws IOException {
    Forge forge = Ownership.forgeOf(current, own);
    CommitGraph graph = read(current, forge.numbersIssuesApart(), whenReading);
    boolean misread = forge == Forge.UNKNOWN && graph.forge().numbersIssuesApart();
    return misread ? read(current, true, whenReading) : graph;
  }

  private CommitGraph read(Refs current, boolean issuesApart, Runnable whenReading)
      throws IOException {
    synchronized (graphs) {
      SoftReference<CommitGraph> kept = graphs.get(issuesApart);
      CommitGraph graph = kept == null ? null : kept.get();
      if (graph == null || !Objects.equals(graph.refs(), current)) {
        whenReading.run();
        CommitGraph earlier = graph;
        graph = unlessFailed(() -> LogReader.read(git, current, issuesApart, earlier));
        graphs.put(issuesApart, new SoftReference<>(graph));
      }
      return graph;
    }
  }

  /** A command asks a failing git only once, so that one that hangs costs one time limit. */
  private <T> T unlessFailed(Reading<T> reading) throws IOException {
    IOException earlier = failure;
    if (earlier != null) {
      throw earlier;
    }
    try {
      return reading.get();
    } catch (IOException e) {
      failure = followsCommits ? null : e;
      throw e;
    }
  }
}
