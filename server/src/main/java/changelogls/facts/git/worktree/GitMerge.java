package changelogls.facts.git.worktree;

import changelogls.facts.git.command.Git;
import changelogls.merge.StoppedMerge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What merging needs from git. Unlike all else that we ask of git, some of it writes. */
public final class GitMerge {
  /** The name of the merge driver in {@code .gitattributes} and git's configuration. */
  private static final String DRIVER = "changelog-ls";

  /** Higher exit codes of {@code git merge-file} are errors, and lower ones count conflicts. */
  private static final int MAX_CONFLICTS = 127;

  private final Git git;

  public GitMerge(Git git) {
    this.git = git;
  }

  /** The files that a merge, rebase or cherry-pick has stopped on. */
  public List<Path> conflictedFiles() throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    for (String[] stage : stages(".")) {
      files.add(git.root().resolve(stage[3]));
    }
    return List.copyOf(files);
  }

  /** Null if the file has no conflict, or one side has deleted it. */
  public @Nullable StoppedMerge versionsOf(Path file) throws IOException {
    Map<String, String> texts = new HashMap<>();
    for (String[] stage : stages(git.pathOf(file))) {
      if (stage[0].startsWith("100")) {
        texts.put(stage[2], git.text("cat-file", "blob", stage[1]));
      }
    }
    String ours = texts.get("2");
    String theirs = texts.get("3");
    return ours == null || theirs == null
        ? null
        : new StoppedMerge(texts.getOrDefault("1", ""), ours, theirs);
  }

  /** Each has a mode, a blob, the stage's number and a path. */
  private List<String[]> stages(String path) throws IOException {
    return Arrays.stream(git.text("ls-files", "--unmerged", "-z", "--", path).split("\0"))
        .filter(row -> !row.isEmpty())
        .map(row -> row.split("[ \t]", 4))
        .toList();
  }

  public void markResolved(Path file) throws IOException {
    git.text("update-index", "--", git.pathOf(file));
  }

  /** Git's own merge, which replaces {@code ours}. Returns whether it left no markers. */
  public boolean mergeByLines(Path base, Path ours, Path theirs) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--"));
    arguments.addAll(List.of(ours.toString(), base.toString(), theirs.toString()));
    return git.status(arguments, MAX_CONFLICTS) == 0;
  }

  public boolean hasDriver(Path file) throws IOException {
    return git.text("check-attr", "-z", "merge", "--", git.pathOf(file))
        .endsWith("\0" + DRIVER + "\0");
  }

  /** The line of the top folder's {@code .gitattributes} that gives a file the driver. */
  public String attributeFor(Path file) {
    // A question mark stands for any one character, which spares quoting the special ones.
    return "/" + git.pathOf(file).replaceAll("[\\s\"*\\[\\\\]", "?") + " merge=" + DRIVER;
  }

  /** Sets the driver up in this repository alone. Returns false if it was set up that way. */
  public boolean configure(String command) throws IOException {
    String key = "merge." + DRIVER + ".driver";
    if (List.of(git.text("config", "--local", "-z", "--list").split("\0"))
        .contains(key + "\n" + command)) {
      return false;
    }
    git.text("config", "--local", "merge." + DRIVER + ".name", "Merges changelogs by entry");
    git.text("config", "--local", key, command);
    return true;
  }
}
