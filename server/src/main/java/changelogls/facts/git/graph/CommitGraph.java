package changelogls.facts.git.graph;

import changelogls.model.reference.Forge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * The commits of a repository, parents first. Immutable, and shared by its changelogs. After a
 * rebase it still holds the abandoned commits, so every question starts from a ref.
 */
public final class CommitGraph {
  private final Refs refs;
  private final Forge forge;
  private final List<Commit> commits;
  private final Map<String, Integer> tips;

  /** Each commit's first parent or -1, apart from the commits because sweeps need it often. */
  private final int[] firstParents;

  private final BitSet merges = new BitSet();

  /** Sorted pairs of a pull request (high half) and a commit that concerns it (low half). */
  private final long[] events;

  CommitGraph(Refs refs, List<Commit> commits, Map<String, Integer> tips) {
    this.refs = refs;
    this.commits = commits;
    this.tips = tips;
    firstParents = new int[commits.size()];
    Forge newest = Forge.UNKNOWN;
    LongStream.Builder pairs = LongStream.builder();
    for (int position = 0; position < commits.size(); position++) {
      Commit commit = commits.get(position);
      firstParents[position] = commit.parents.length == 0 ? -1 : commit.parents[0];
      merges.set(position, commit.parents.length > 1);
      newest = commit.forge.or(newest);
      if (commit.number > 0) {
        pairs.add(pair(commit.number, position));
      }
      for (int effect : commit.effects) {
        if (Math.abs(effect) != commit.number) {
          pairs.add(pair(Math.abs(effect), position));
        }
      }
    }
    forge = newest;
    events = pairs.build().sorted().toArray();
  }

  private static long pair(int number, int position) {
    return ((long) number << 32) | position;
  }

  /** The forge that wrote the newest merge message that shows one. */
  public Forge forge() {
    return forge;
  }

  public Refs refs() {
    return refs;
  }

  public List<Commit> commits() {
    return commits;
  }

  public Commit at(int position) {
    return commits.get(position);
  }

  /** Where one of the refs' hashes lies, or -1 if it is no commit. */
  public int positionOf(String tip) {
    return tips.getOrDefault(tip, -1);
  }

  /** The commits that merge, revert or re-apply a pull request, oldest first. */
  public int[] concerning(int number) {
    int found = Arrays.binarySearch(events, pair(number, 0));
    int start = found >= 0 ? found : -found - 1;
    int end = start;
    while (end < events.length && events[end] >> 32 == number) {
      end++;
    }
    int[] positions = new int[end - start];
    Arrays.setAll(positions, i -> (int) events[start + i]);
    return positions;
  }

  public BitSet ancestorsOfHead() {
    return ancestorsOf(refs.head() == null ? List.of() : List.of(refs.head()));
  }

  /** The tips themselves are included. */
  public BitSet ancestorsOf(Collection<String> hashes) {
    BitSet reached = new BitSet(commits.size());
    hashes.stream().mapToInt(this::positionOf).filter(tip -> tip >= 0).forEach(reached::set);
    return withAncestors(reached);
  }

  public BitSet ancestorsOf(int position) {
    BitSet reached = new BitSet(position + 1);
    reached.set(position);
    return withAncestors(reached);
  }

  /** A commit, its first parent, that one's first parent, and so on. Empty for -1. */
  public BitSet firstParentsFrom(int position) {
    BitSet line = new BitSet();
    for (int at = position; at >= 0; at = firstParents[at]) {
      line.set(at);
    }
    return line;
  }

  private BitSet withAncestors(BitSet reached) {
    for (int at = reached.length() - 1; at >= 0; at = reached.previousSetBit(at - 1)) {
      if (merges.get(at)) {
        for (int parent : at(at).parents) {
          reached.set(parent);
        }
      } else if (firstParents[at] >= 0) {
        reached.set(firstParents[at]);
      }
    }
    return reached;
  }

  /** The tip itself is included. */
  public BitSet descendantsOf(String hash) {
    BitSet reached = new BitSet(commits.size());
    int tip = positionOf(hash);
    reached.set(tip);
    for (int at = tip + 1; at < commits.size(); at++) {
      if (firstParents[at] >= 0 && reached.get(firstParents[at])) {
        reached.set(at);
      } else if (merges.get(at)) {
        reached.set(at, Arrays.stream(at(at).parents).anyMatch(reached::get));
      }
    }
    return reached;
  }
}
