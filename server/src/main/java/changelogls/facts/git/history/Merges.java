package changelogls.facts.git.history;

import changelogls.facts.PrId;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the commits that merged or reverted the pull requests of one repository. */
record Merges(CommitGraph graph, Ownership ownership) {
  private static final int[] NONE = {};

  /** Usually one commit; a cherry-pick that keeps the subject is another. */
  int[] of(PrId pr) {
    return ownership.has(pr) ? of(pr.number()) : NONE;
  }

  private int[] of(int number) {
    int[] commits = graph.concerning(number);
    int found = 0;
    for (int at : commits) {
      if (graph.at(at).number == number && ownership.commits().contains(at)) {
        commits[found++] = at;
      }
    }
    return Arrays.copyOf(commits, found);
  }

  /** The first commit that merged a pull request, or -1 if that is not clear. */
  int firstOf(PrId pr) {
    int[] merges = of(pr);
    return isOneChange(merges) ? merges[0] : -1;
  }

  /** False when unrelated commits carry the number, as they do when it is an issue's. */
  private boolean isOneChange(int[] merges) {
    for (int i = 1; i < merges.length; i++) {
      if (!graph.at(merges[i]).title.contains(graph.at(merges[0]).title)) {
        return false;
      }
    }
    return merges.length > 0;
  }

  /** The commit by which a number stands reverted, as seen from the commit {@code tip}. */
  @Nullable Commit revertAt(int number, int tip) {
    int[] events = graph.concerning(number);
    if (events.length < 2 || tip < 0 || graph.refs().shallow()) {
      return null;
    }
    events = Arrays.stream(events).filter(graph.ancestorsOf(tip)::contains).toArray();
    if (events.length < 2) {
      return null;
    }
    int last = events[events.length - 1];
    boolean stands =
        graph.at(last).reverts(number)
            && ownership.commits().contains(last)
            && isOneChange(of(number));
    return stands ? graph.at(last) : null;
  }

  /** The newest merge of each pull request among some commits, newest first. */
  int[] newestIn(BitSet commits, int limit) {
    IntStream.Builder merges = IntStream.builder();
    Set<Integer> seen = new HashSet<>();
    int at = commits.length() - 1;
    for (; at >= 0 && seen.size() < limit; at = commits.previousSetBit(at - 1)) {
      int number = graph.at(at).number;
      if (number > 0 && ownership.commits().contains(at) && seen.add(number)) {
        merges.add(at);
      }
    }
    return merges.build().toArray();
  }

  /** The same, without those that are reverted at HEAD or only revert others of these commits. */
  int[] standingIn(BitSet commits) {
    return Arrays.stream(newestIn(commits, Integer.MAX_VALUE))
        .filter(at -> revertAt(graph.at(at).number, graph.head()) == null)
        .filter(at -> !onlyReverts(graph.at(at), commits))
        .toArray();
  }

  private boolean onlyReverts(Commit merge, BitSet range) {
    int[] undone = Arrays.stream(merge.effects).filter(e -> e < 0).map(e -> -e).toArray();
    return undone.length > 0
        && Arrays.stream(undone).allMatch(n -> Arrays.stream(of(n)).anyMatch(range::get));
  }
}
