package changelogls.facts.git.history;

import changelogls.facts.FactRequest.CitingRelease;
import changelogls.facts.PrId;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import changelogls.facts.git.graph.Refs;
import changelogls.model.reference.Forge;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.OwnRepository.NamedBy;
import changelogls.model.reference.Repository;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whose pull requests the numbers in a history are. A fork has its parent's commits, and counts its
 * own pull requests from 1 again.
 *
 * @param own the changelog's repository, if anything names one
 * @param ids the ids under which the changelog may cite these pull requests
 * @param commits those whose numbers are the repository's
 * @param doubt why no number is used, in words for the user; null if they are
 */
public record Ownership(
    @Nullable Repository own, Set<String> ids, CommitSet commits, @Nullable String doubt) {
  /** So many low numbers in a row are a new count, and not old pull requests merged late. */
  private static final int RESTART_EVIDENCE = 3;

  /** In another project's changelog, one or two numbers may fit this history's tags by chance. */
  private static final int SAME_PROJECT_EVIDENCE = 3;

  /**
   * @param releases newest first
   */
  static Ownership of(
      CommitGraph graph, OwnRepository clues, List<CitingRelease> releases, ReleaseTags tags) {
    Refs refs = graph.refs();
    Repository main = refs.mainRemote();
    Repository own = clues.among(refs.remotes().values(), main);
    Repository remote = own == null ? null : OwnRepository.remoteFor(own, refs.remotes().values());
    BitSet commits = commitsOf(graph, remote);
    dropEarlierCount(graph, commits);
    Map<String, Boolean> fitting = fitTheTags(graph, commits, releases, tags);
    if (own != null && remote == null && clues.namedBy() != NamedBy.SETTING) {
      boolean plausible =
          refs.remotes().isEmpty() && isPlausible(graph, own, clues, releases, tags);
      boolean fits =
          fitting.getOrDefault(PrId.OWN, false) || fitting.getOrDefault(own.id(), plausible);
      if (!fits && IntStream.range(0, graph.size()).anyMatch(at -> graph.at(at).number > 0)) {
        return new Ownership(own, Set.of(), new CommitSet(new BitSet()), doubt(own, main));
      }
    }
    if (remote == null && main != null) {
      dropLaterCount(graph, commits);
    }
    Set<String> ids = new HashSet<>(Set.of(PrId.OWN));
    fitting.keySet().stream().filter(fitting::get).forEach(ids::add);
    if (own != null) {
      ids.add(own.id());
      own = own.orOn(forgeOf(refs, clues)).orOn(graph.forge());
    }
    return new Ownership(own, ids, new CommitSet(commits), null);
  }

  boolean has(PrId pr) {
    return ids.contains(pr.repository());
  }

  /** The forge that the remote's address shows, or else the changelog's links to the same host. */
  public static Forge forgeOf(Refs refs, OwnRepository clues) {
    Repository main = refs.mainRemote();
    Repository named = clues.named();
    boolean sameHost = named != null && (main == null || main.host().equals(named.host()));
    Forge linked = named != null && sameHost ? named.forge() : Forge.UNKNOWN;
    return main == null ? linked : linked.or(main.forge());
  }

  private static String doubt(Repository linked, @Nullable Repository main) {
    return "Pull requests are not checked against git, because the changelog links to "
        + linked.id()
        + (main == null ? " and no remote names it" : " and this is a clone of " + main.id())
        + ". Add that repository as a remote and fetch it, or set \"repository\" in"
        + " .changelog-ls.json to the one that this history belongs to.";
  }

  /** The commits that came from a remote, as far as the other remotes let one tell. */
  private static BitSet commitsOf(CommitGraph graph, @Nullable Repository remote) {
    Refs refs = graph.refs();
    Repository origin = refs.remotes().get("origin");
    Repository upstream = refs.remotes().get("upstream");
    if (remote != null && origin != null && !origin.sameAs(remote)) {
      return graph.ancestorsOf(refs.branchesOf(remote));
    }
    BitSet commits = graph.ancestorsOfHead();
    commits.or(graph.ancestorsOf(refs.tags().values()));
    if (remote != null && upstream != null && !upstream.sameAs(remote)) {
      commits.andNot(graph.ancestorsOf(refs.branchesOf(upstream)));
    }
    return commits;
  }

  /**
   * For each repository that is cited often enough to tell, whether most of its numbers were merged
   * here between the right two tags. Then it is this project, under a former name or as the parent
   * of this fork. That the numbers exist here would prove nothing, since every project has a #12.
   */
  private static Map<String, Boolean> fitTheTags(
      CommitGraph graph, BitSet commits, List<CitingRelease> releases, ReleaseTags tags) {
    Map<String, Map<Integer, Boolean>> results = new HashMap<>();
    CommitSet before = null;
    for (int i = releases.size() - 1; i >= 0; i--) {
      Tag tag = tags.of(releases.get(i).id());
      if (tag == null) {
        continue;
      }
      CommitSet held = tag.ancestors();
      List<PrId> cited = releases.get(i).cited();
      boolean telling = before != null || coversTheTag(graph, held, cited.size());
      for (PrId pr : cited) {
        int merge = telling ? mergeOf(graph, pr.number()) : -1;
        if (merge >= 0) {
          boolean fits =
              commits.get(merge)
                  && held.contains(merge)
                  && (before == null || !before.contains(merge));
          results
              .computeIfAbsent(pr.repository(), id -> new HashMap<>())
              .merge(pr.number(), fits, Boolean::logicalOr);
        }
      }
      before = held;
    }
    Map<String, Boolean> verdicts = new HashMap<>();
    results.forEach(
        (id, numbers) -> {
          int fit = Collections.frequency(numbers.values(), true);
          if (numbers.size() >= SAME_PROJECT_EVIDENCE) {
            verdicts.put(id, fit >= SAME_PROJECT_EVIDENCE && 2 * fit > numbers.size());
          }
        });
    return verdicts;
  }

  /** Any low number lies before the oldest tag, so that release must cite much of what it holds. */
  private static boolean coversTheTag(CommitGraph graph, CommitSet held, int cited) {
    long merges =
        IntStream.range(0, graph.size())
            .filter(position -> held.contains(position) && graph.at(position).number > 0)
            .count();
    return 2L * cited >= merges;
  }

  /** With no remote to say otherwise, a linked release that is tagged here or one merge will do. */
  private static boolean isPlausible(
      CommitGraph graph,
      Repository linked,
      OwnRepository clues,
      List<CitingRelease> releases,
      ReleaseTags tags) {
    BitSet tagged = graph.ancestorsOf(graph.refs().tags().values());
    for (CitingRelease release : releases) {
      boolean hasTag = tags.of(release.id()) != null;
      if (hasTag && clues.namedBy() == NamedBy.RELEASE_LINKS) {
        return true;
      }
      for (PrId pr : release.cited()) {
        int merge = pr.repository().equals(linked.id()) ? mergeOf(graph, pr.number()) : -1;
        // An untagged release does not cite what an earlier one shipped.
        if (merge >= 0 && (hasTag || !tagged.get(merge))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The position of the first commit that merged a number, or -1. */
  private static int mergeOf(CommitGraph graph, int number) {
    for (int position : graph.concerning(number)) {
      if (graph.at(position).number == number) {
        return position;
      }
    }
    return -1;
  }

  /**
   * Disowns the newest merges if their numbers are far too low: they may be a fork's first ones.
   */
  private static void dropLaterCount(CommitGraph graph, BitSet own) {
    int highest = own.stream().map(position -> graph.at(position).number).max().orElse(0);
    for (int at = own.length() - 1; at >= 0 && 2L * graph.at(at).number < highest; at--) {
      own.set(at, own.get(at) && graph.at(at).number == 0);
    }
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
