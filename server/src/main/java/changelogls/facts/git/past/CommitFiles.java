package changelogls.facts.git.past;

import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.ChangedPaths;
import changelogls.facts.git.graph.Commit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the {@link ChangedPaths} of commits, which it reads when first asked for. */
final class CommitFiles {
  private final Git git;
  private final Map<Long, List<String>> byCommit = new HashMap<>();

  CommitFiles(Git git) {
    this.git = git;
  }

  /** All that these commits changed. */
  List<String> of(Collection<Commit> commits) throws IOException {
    read(commits);
    List<String> paths = new ArrayList<>();
    for (Commit commit : commits) {
      paths.addAll(byCommit.getOrDefault(commit.id, List.of()));
    }
    return paths;
  }

  /** Reads many commits with one run of git, ahead of questions about each. */
  void read(Collection<Commit> commits) throws IOException {
    List<Long> unread =
        commits.stream().map(commit -> commit.id).filter(id -> !byCommit.containsKey(id)).toList();
    if (!unread.isEmpty()) {
      ChangedPaths.read(
          git,
          unread,
          (id, changes) ->
              byCommit.put(id, changes.stream().map(ChangedPaths.Change::path).toList()));
      unread.forEach(id -> byCommit.putIfAbsent(id, List.of()));
    }
  }
}
