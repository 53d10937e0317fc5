package changelogls.facts.git.worktree;

import changelogls.facts.Fragments;
import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What has been done in a work tree since its fork point, committed or not. */
public final class OwnChanges {
  private final Git git;
  private final String since;

  public OwnChanges(Git git, ForkPoint fork) {
    this.git = git;
    this.since = fork.commit();
  }

  /** The messages of its commits, one after the other. */
  public String messages() throws IOException {
    return git.text("rev-list", "--encoding=UTF-8", "--format=%B", "HEAD", "^" + since, "--");
  }

  /** A file that git does not track yet counts too, unless git ignores it. */
  public boolean addsFragment() throws IOException {
    Set<String> added = fragmentsIn("ls-files", "-z", "--cached", "--others", "--exclude-standard");
    added.removeAll(fragmentsIn("ls-tree", "-r", "-z", "--name-only", since));
    added.removeAll(fragmentsIn("ls-files", "-z", "--deleted"));
    return !added.isEmpty();
  }

  private Set<String> fragmentsIn(String... listing) throws IOException {
    Set<String> paths = new HashSet<>(List.of(git.text(listing).split("\0")));
    paths.removeIf(path -> !Fragments.isFragment(path));
    return paths;
  }
}
