package changelogls.facts.git.past;

import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells on which branch a commit of HEAD was made, whether that is merged or still open. */
final class Branches {
  /** A longer branch is a line of development or a release branch, and not one change. */
  private static final int MAX_COMMITS = 40;

  /** A contributor who commits the entry apart from the code does so within the day. */
  private static final Duration SITTING = Duration.ofDays(1);

  private static final List<String> MAIN_NAMES =
      List.of("main", "master", "trunk", "develop", "dev");

  private final Git git;
  private final CommitGraph graph;
  private final BitSet inHead;
  private final BitSet firstParents;
  private final Map<Integer, Integer> merges = new HashMap<>();
  private @Nullable BitSet open;

  Branches(Git git, CommitGraph graph) {
    this.git = git;
    this.graph = graph;
    inHead = graph.ancestorsOfHead();
    firstParents = graph.firstParentsOfHead();
  }

  /** The commit that merged this one's branch; itself if it was squashed, or is not merged. */
  int mergeOf(int commit) {
    return graph.at(commit).number > 0 || firstParents.get(commit)
        ? commit
        : merges.computeIfAbsent(commit, this::searchMerge);
  }

  private int searchMerge(int commit) {
    BitSet descendants = new BitSet();
    descendants.set(commit);
    for (int at = inHead.nextSetBit(commit + 1); at >= 0; at = inHead.nextSetBit(at + 1)) {
      int[] parents = graph.at(at).parents;
      if (parents.length > 0 && descendants.get(parents[0])) {
        descendants.set(at);
      } else if (parents.length > 1 && descendants.get(parents[1])) {
        return at;
      }
    }
    return commit;
  }

  /** The commit, and the others that its author made on its branch and that a tag lacks. */
  List<Commit> workAround(int commit, CommitSet tagged) throws IOException {
    Commit own = graph.at(commit);
    BitSet branch = own.number > 0 ? new BitSet() : branchOf(commit);
    if (!branch.get(commit)
        || branch.cardinality() > MAX_COMMITS
        || branch.stream().anyMatch(tagged::contains)) {
      return List.of(own);
    }
    return branch.stream()
        .mapToObj(graph::at)
        .filter(other -> other.parents.length == 1 && other.author.equals(own.author))
        .toList();
  }

  /** The commit, and those that its author made just before it and that a tag lacks. */
  List<Commit> sittingOf(int commit, CommitSet tagged) {
    Commit own = graph.at(commit);
    List<Commit> sitting = new ArrayList<>(List.of(own));
    for (Commit last = own; last.parents.length == 1 && sitting.size() < MAX_COMMITS; ) {
      int parent = last.parents[0];
      last = graph.at(parent);
      if (tagged.contains(parent)
          || last.number > 0
          || last.parents.length != 1
          || !last.author.equals(own.author)
          || own.epochSecond - last.epochSecond > SITTING.toSeconds()) {
        break;
      }
      sitting.add(last);
    }
    return sitting;
  }

  private BitSet branchOf(int commit) throws IOException {
    int merge = mergeOf(commit);
    if (merge == commit) {
      return openBranch();
    }
    int[] parents = graph.at(merge).parents;
    BitSet branch = graph.ancestorsOf(parents[1]).toBitSet();
    graph.ancestorsOf(parents[0]).removeFrom(branch);
    return branch;
  }

  /** What HEAD has and no main branch has, here or on a remote. */
  private BitSet openBranch() throws IOException {
    if (open == null) {
      List<String> command =
          new ArrayList<>(
              List.of("rev-list", "--max-count=" + (MAX_COMMITS + 1), "--ignore-missing"));
      command.addAll(List.of("HEAD", "--not", "--remotes=*/HEAD"));
      for (String name : MAIN_NAMES) {
        command.addAll(List.of("refs/heads/" + name, "--remotes=*/" + name));
      }
      command.add("--");
      BitSet found = new BitSet();
      git.text(command)
          .lines()
          .mapToInt(graph::positionOf)
          .filter(at -> at >= 0)
          .forEach(found::set);
      open = found;
    }
    return open;
  }
}
