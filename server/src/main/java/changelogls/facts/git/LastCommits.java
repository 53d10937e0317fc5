package changelogls.facts.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** For each file below a folder, the last commit that does not come after its latest change. */
public final class LastCommits {
  private static final String HEAD = "HEAD";
  private static final String COMMIT_MARK = "\u0001";

  private final Git git;
  private final Map<String, String> byPath = new HashMap<>();

  public LastCommits(Git git, Path folder) throws IOException {
    this.git = git;
    String log =
        git.text(
            "log",
            "-z",
            "--name-only",
            "--no-renames",
            "--format=%x01%H",
            HEAD,
            "--",
            git.pathOf(folder));
    String commit = HEAD;
    for (String field : log.split("\0\n?", -1)) {
      if (field.startsWith(COMMIT_MARK)) {
        commit = field.substring(COMMIT_MARK.length());
      } else {
        byPath.putIfAbsent(field, commit);
      }
    }
    Path real = git.root().resolve(git.pathOf(folder));
    for (Path changed : ForkPoint.of(git, HEAD).changedFiles(file -> file.startsWith(real))) {
      byPath.remove(git.pathOf(changed));
    }
  }

  /** The commit that last changed a file, or {@code HEAD} if its change is not committed. */
  public String of(Path file) {
    return byPath.getOrDefault(git.pathOf(file), HEAD);
  }
}
