package changelogls.facts.git.graph;

import changelogls.model.reference.Forge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The commits of a repository, parents first. It is shared by its changelogs, and its answers never
 * change. After a rebase it still holds the abandoned commits, so every question starts from a ref.
 */
public final class CommitGraph {
  private final Refs refs;
  private final Forge forge;
  private final CommitList commits;

  /** By position, as far as they have been asked for. Two threads may work out the same one. */
  private final @Nullable CommitSet[] ancestors;

  private final Map<Integer, CommitSet> descendants = new ConcurrentHashMap<>();

  /** Sorted pairs of a pull request (high half) and a commit that concerns it (low half). */
  private final long[] events;

  CommitGraph(Refs refs, CommitList commits) {
    this.refs = refs;
    this.commits = commits;
    ancestors = new CommitSet[commits.size()];
    Forge newest = Forge.UNKNOWN;
    LongStream.Builder pairs = LongStream.builder();
    for (int position = 0; position < commits.size(); position++) {
      Commit commit = commits.get(position);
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
    events = pairs.build().toArray();
    Arrays.sort(events);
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

  public int size() {
    return commits.size();
  }

  public Commit at(int position) {
    return commits.get(position);
  }

  /** Where the commit with a hash lies, or -1 if there is none. */
  public int positionOf(String hash) {
    return commits.positionOf(hash);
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
    for (int i = start; i < end; i++) {
      positions[i - start] = (int) events[i];
    }
    return positions;
  }

  /** Where HEAD lies, or -1 before the first commit. */
  public int head() {
    return refs.head() == null ? -1 : positionOf(refs.head());
  }

  public BitSet ancestorsOfHead() {
    return head() < 0 ? new BitSet() : ancestorsOf(head()).toBitSet();
  }

  /** The tips themselves are included. */
  public BitSet ancestorsOf(Collection<String> hashes) {
    BitSet tips = new BitSet();
    for (String hash : hashes) {
      int tip = positionOf(hash);
      if (tip >= 0) {
        tips.set(tip);
      }
    }
    return withAncestors(tips);
  }

  /** The commit itself is included. Ask for older commits first, since later walks end at them. */
  public CommitSet ancestorsOf(int position) {
    CommitSet known = ancestors[position];
    if (known == null) {
      BitSet tip = new BitSet();
      tip.set(position);
      known = new CommitSet(withAncestors(tip));
      ancestors[position] = known;
    }
    return known;
  }

  private BitSet withAncestors(BitSet toVisit) {
    BitSet reached = new BitSet(toVisit.length());
    for (int at = toVisit.length() - 1; at >= 0; at = toVisit.previousSetBit(at - 1)) {
      if (reached.get(at)) {
        continue;
      }
      CommitSet known = ancestors[at];
      if (known != null) {
        known.addTo(reached);
      } else {
        reached.set(at);
        for (int parent : at(at).parents) {
          toVisit.set(parent);
        }
      }
    }
    return reached;
  }

  /** The commit itself is included. */
  public CommitSet descendantsOf(int position) {
    return descendants.computeIfAbsent(position, this::withDescendants);
  }

  private CommitSet withDescendants(int position) {
    BitSet reached = new BitSet(commits.size());
    reached.set(position);
    for (int at = position + 1; at < commits.size(); at++) {
      for (int parent : at(at).parents) {
        if (reached.get(parent)) {
          reached.set(at);
        }
      }
    }
    return new CommitSet(reached);
  }

  /** HEAD, its first parent, that one's first parent, and so on. */
  public BitSet firstParentsOfHead() {
    BitSet line = new BitSet();
    for (int at = head(); at >= 0; at = at(at).parents.length == 0 ? -1 : at(at).parents[0]) {
      line.set(at);
    }
    return line;
  }
}
