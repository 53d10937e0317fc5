package changelogls.facts.git.graph;

import changelogls.facts.git.command.Git;
import changelogls.model.reference.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The state of a repository, cheap to read. While it stays equal, so does the history.
 *
 * @param head null before the first commit
 * @param tags hashes by tag name
 * @param remotes repositories by remote name
 * @param remoteBranches hashes by {@code remote/branch}; empty unless the remotes differ
 * @param shallowCommits where the history is cut off; empty if it is whole
 */
public record Refs(
    @Nullable String head,
    Map<String, String> tags,
    Map<String, Repository> remotes,
    Map<String, String> remoteBranches,
    String shallowCommits) {

  public static Refs read(Git git) throws IOException {
    Map<String, Repository> remotes = readRemotes(git);
    boolean severalRepositories =
        remotes.values().stream().map(Repository::id).distinct().count() > 1;
    String head = null;
    Map<String, String> tags = new TreeMap<>();
    Map<String, String> remoteBranches = new TreeMap<>();
    for (String line : git.text("show-ref", "--head", "--dereference").lines().toList()) {
      String hash = line.substring(0, line.indexOf(' '));
      // An annotated tag is listed twice, the second time with its commit.
      String name = line.substring(hash.length() + 1).replace("^{}", "");
      if (name.equals("HEAD")) {
        head = hash;
      } else if (name.startsWith("refs/tags/")) {
        tags.put(name.substring("refs/tags/".length()), hash);
      } else if (severalRepositories && name.startsWith("refs/remotes/")) {
        remoteBranches.put(name.substring("refs/remotes/".length()), hash);
      }
    }
    Path shallow = git.root().resolve(git.text("rev-parse", "--git-path", "shallow").strip());
    String shallowCommits = Files.isRegularFile(shallow) ? Files.readString(shallow) : "";
    return new Refs(head, tags, remotes, remoteBranches, shallowCommits);
  }

  private static Map<String, Repository> readRemotes(Git git) throws IOException {
    Map<String, Repository> remotes = new TreeMap<>();
    for (String line : git.text("remote", "-v").lines().toList()) {
      String[] fields = line.split("[\t ]");
      boolean fetched = fields.length > 2 && fields[2].equals("(fetch)");
      Repository repository = fetched ? Repository.ofRemote(fields[1]) : null;
      if (repository != null) {
        remotes.put(fields[0], repository);
      }
    }
    return remotes;
  }

  /** The repository that the clone stands for: {@code upstream}, {@code origin} or the only one. */
  public @Nullable Repository mainRemote() {
    Repository only = remotes.size() == 1 ? remotes.values().iterator().next() : null;
    return remotes.getOrDefault("upstream", remotes.getOrDefault("origin", only));
  }

  public boolean shallow() {
    return !shallowCommits.isEmpty();
  }

  Set<String> tips() {
    Set<String> tips = new HashSet<>(tags.values());
    tips.addAll(remoteBranches.values());
    if (head != null) {
      tips.add(head);
    }
    return tips;
  }

  /** The fetched branches of every remote that names the repository. */
  public List<String> branchesOf(Repository repository) {
    return remoteBranches.entrySet().stream()
        .filter(
            branch -> {
              Repository remote = remotes.get(branch.getKey().split("/", 2)[0]);
              return remote != null && remote.sameAs(repository);
            })
        .map(Map.Entry::getValue)
        .toList();
  }
}
