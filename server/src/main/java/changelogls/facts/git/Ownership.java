package changelogls.facts.git;

import changelogls.facts.PrId;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whose pull requests the numbers in a history are. A fork has its parent's commits, and counts its
 * own pull requests from 1 again.
 *
 * @param commits those whose numbers are the repository's
 */
record Ownership(String repository, boolean trusted, CommitSet commits) {
  /** So many low numbers in a row are a new count, and not old pull requests merged late. */
  private static final int RESTART_EVIDENCE = 3;

  /** The changelog's links, if any, name {@code linked}. */
  static Ownership of(CommitGraph graph, @Nullable String linked) {
    Refs refs = graph.refs();
    Map<String, String> remotes = refs.remotes();
    String main = mainRepository(remotes);
    if (linked != null && !remotes.isEmpty() && !remotes.containsValue(linked)) {
      return new Ownership(main, false, new CommitSet(new BitSet()));
    }
    String repository = linked != null ? linked : main;
    BitSet own = graph.ancestorsOfHead();
    own.or(graph.ancestorsOf(refs.tags().values()));
    String upstream = remotes.getOrDefault("upstream", repository);
    if (!remotes.getOrDefault("origin", repository).equals(repository)) {
      own = graph.ancestorsOf(refs.branchesOf(repository));
    } else if (!upstream.equals(repository)) {
      own.andNot(graph.ancestorsOf(refs.branchesOf(upstream)));
    }
    dropEarlierCount(graph, own);
    return new Ownership(repository, true, new CommitSet(own));
  }

  private static String mainRepository(Map<String, String> remotes) {
    String only = remotes.size() == 1 ? remotes.values().iterator().next() : PrId.OWN;
    return remotes.getOrDefault("upstream", remotes.getOrDefault("origin", only));
  }

  /** Finds where the numbers fell to under half and stayed there, and disowns what came before. */
  private static void dropEarlierCount(CommitGraph graph, BitSet own) {
    int[] merges =
        graph.ancestorsOfHead().stream()
            .filter(position -> own.get(position) && graph.at(position).number > 0)
            .toArray();
    long highestLater = 0;
    for (int i = merges.length - 1; i >= RESTART_EVIDENCE; i--) {
      highestLater = Math.max(highestLater, graph.at(merges[i]).number);
      boolean fell = merges.length - i >= RESTART_EVIDENCE;
      for (int back = 1; fell && back <= RESTART_EVIDENCE; back++) {
        fell = graph.at(merges[i - back]).number > 2 * highestLater;
      }
      if (fell) {
        own.clear(0, merges[i - 1] + 1);
        return;
      }
    }
  }
}
