package changelogls.facts.git.graph;

import changelogls.model.reference.Repository;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out which earlier pull requests each commit reverts or applies, oldest commit first. */
final class Effects {
  private static final int[] NONE = {};

  private final Collection<Repository> repositories;
  private final CommitList commits;
  private final Map<Integer, Commit> merges = new HashMap<>();

  /** Merges by the tip of the branch that they merged. */
  private final Map<Integer, Commit> mergesByTip = new HashMap<>();

  private final Map<String, List<Integer>> revertedByTitle = new HashMap<>();
  private final Set<Integer> everReverted = new HashSet<>();

  /**
   * @param commits empty; it is filled by {@link #add}
   */
  Effects(CommitList commits, Collection<Repository> repositories) {
    this.commits = commits;
    this.repositories = repositories;
  }

  /** The commit that merged a pull request, if it has been added. */
  @Nullable Commit mergeOf(int number) {
    return merges.get(number);
  }

  void add(Commit commit) {
    commits.add(commit);
    if (commit.number > 0) {
      merges.put(commit.number, commit);
      if (commit.parents.length == 2) {
        mergesByTip.put(commit.parents[1], commit);
      }
    }
    for (int effect : commit.effects) {
      Commit undone = effect < 0 ? merges.get(-effect) : null;
      if (undone != null && everReverted.add(undone.number)) {
        revertedByTitle
            .computeIfAbsent(RevertWording.essence(undone.title), title -> new ArrayList<>())
            .add(undone.number);
      }
    }
  }

  /** The effects of a commit that comes after all those added. */
  int[] of(CommitMessage message) {
    Map<Integer, Boolean> applied = new LinkedHashMap<>();
    List<Integer> inTitle = RevertWording.mentionedNumbers(message.title());
    boolean reverts = RevertWording.isRevert(message);
    if (reverts) {
      revertedCommits(message).forEach(commit -> invert(commit, applied));
    } else {
      addResubmissions(message, inTitle, applied);
    }
    if (!inTitle.isEmpty() && RevertWording.mayReapply(message, reverts)) {
      inTitle.forEach(number -> applied.putIfAbsent(number, true));
    }
    applied.remove(0);
    return applied.isEmpty()
        ? NONE
        : applied.entrySet().stream()
            .mapToInt(effect -> effect.getValue() ? effect.getKey() : -effect.getKey())
            .toArray();
  }

  private List<Commit> revertedCommits(CommitMessage message) {
    List<Commit> reverted = new ArrayList<>();
    for (String hash : RevertWording.revertedHashes(message)) {
      int position = commits.positionOf(hash);
      if (position >= 0) {
        reverted.add(commits.get(position));
        Commit merge = mergesByTip.get(position);
        // Undoing one commit of several leaves the rest of the pull request in place.
        if (merge != null && mergesOneCommit(merge)) {
          reverted.add(merge);
        }
      }
    }
    // The hash is gone after a rebase, and a reverting pull request's merge quotes none.
    if (!RevertWording.mayReapply(message, true) || message.number() > 0) {
      for (int number : RevertWording.revertedNumbers(message, repositories)) {
        Commit merge = merges.get(number);
        if (merge != null) {
          reverted.add(merge);
        }
      }
    }
    return reverted;
  }

  /** Whether the merged branch's only commit sits directly on the line that it was merged into. */
  private boolean mergesOneCommit(Commit merge) {
    int[] bases = commits.get(merge.parents[1]).parents;
    int position = merge.parents[0];
    while (bases.length == 1 && position > bases[0] && commits.get(position).parents.length > 0) {
      position = commits.get(position).parents[0];
    }
    return bases.length == 1 && position == bases[0];
  }

  /** Where two readings disagree, the one that says "applied" wins. */
  private void invert(Commit commit, Map<Integer, Boolean> applied) {
    applied.putIfAbsent(commit.number, false);
    for (int effect : commit.effects) {
      // Undoing a commit that only mentioned a pull request leaves that one in place.
      if (effect < 0 || everReverted.contains(effect) || isCopy(commit, merges.get(effect))) {
        applied.merge(Math.abs(effect), effect < 0, Boolean::logicalOr);
      }
    }
  }

  private static boolean isCopy(Commit commit, @Nullable Commit original) {
    return original != null && !original.title.isEmpty() && commit.title.contains(original.title);
  }

  private void addResubmissions(
      CommitMessage message, List<Integer> inTitle, Map<Integer, Boolean> applied) {
    List<Integer> mentioned = new ArrayList<>();
    for (String hash : RevertWording.mentionedHashes(message.body())) {
      int position = commits.positionOf(hash);
      if (position >= 0) {
        Commit commit = mergesByTip.getOrDefault(position, commits.get(position));
        mentioned.add(commit.number);
        if (message.body().contains("(cherry picked from commit " + hash)) {
          applied.put(commit.number, true);
        }
      }
    }
    if (everReverted.isEmpty()) {
      return;
    }
    mentioned.addAll(inTitle);
    mentioned.addAll(RevertWording.mentionedNumbers(message.body()));
    mentioned.retainAll(everReverted);
    if (!mentioned.isEmpty()
        && (RevertWording.mayReapply(message, false) || RevertWording.bodyMayReapply(message))) {
      mentioned.forEach(number -> applied.put(number, true));
    }
    String essence = RevertWording.essence(message.title());
    if (!essence.isEmpty()) {
      revertedByTitle.getOrDefault(essence, List.of()).forEach(n -> applied.put(n, true));
    }
  }
}
