package changelogls.facts.git.worktree;

import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which commits have changed the files below one folder. */
public final class FolderLog {
  private static final String HEAD = "HEAD";
  private static final String COMMIT_MARK = "\u0001";

  private final Git git;

  /** Newest first, after {@code HEAD}, which stands for the changes that are not committed. */
  private final List<String> commits = new ArrayList<>(List.of(HEAD));

  private final Map<String, List<Integer>> changesByPath = new HashMap<>();

  public FolderLog(Git git, Path folder) throws IOException {
    this.git = git;
    String path = git.pathOf(folder);
    Path real = git.root().resolve(path);
    for (Path changed : ForkPoint.of(git, HEAD).changedFiles(file -> file.startsWith(real))) {
      noteChange(git.pathOf(changed));
    }
    String log =
        git.text(
            "log",
            "--no-show-signature",
            "-z",
            "--topo-order",
            "--name-only",
            "--no-renames",
            "--format=%x01%H",
            HEAD,
            "--",
            path.isEmpty() ? "." : path);
    for (String field : log.split("\0\n?", -1)) {
      if (field.startsWith(COMMIT_MARK)) {
        commits.add(field.substring(COMMIT_MARK.length()));
      } else {
        noteChange(field);
      }
    }
  }

  /**
   * The commits that hold each version of {@code other} since {@code file} last changed, oldest
   * first. The first is the one of that change, or {@code HEAD} if it is not committed.
   */
  public List<String> versionsSince(Path file, Path other) {
    int last = changesByPath.getOrDefault(git.pathOf(file), List.of(0)).get(0);
    List<String> since = new ArrayList<>(List.of(commits.get(last)));
    for (int change : changesByPath.getOrDefault(git.pathOf(other), List.of())) {
      if (change < last) {
        since.add(1, commits.get(change));
      }
    }
    return since;
  }

  private void noteChange(String path) {
    changesByPath.computeIfAbsent(path, key -> new ArrayList<>()).add(commits.size() - 1);
  }
}
