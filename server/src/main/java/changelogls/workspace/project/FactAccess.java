package changelogls.workspace.project;

import changelogls.config.Settings;
import changelogls.facts.FactRequest;
import changelogls.facts.GitHubAccess;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which sources of facts the user allows. None of this ever comes from a repository's files.
 *
 * @param trusted whether programs may be run on the workspace
 * @param gitHubHost null unless the user turned GitHub on
 */
public record FactAccess(
    boolean trusted, @Nullable String gitHubHost, Map<String, String> environment) {
  public static final String DEFAULT_HOST = "github.com";

  public FactRequest.Options optionsFor(Settings settings) {
    boolean git = trusted && settings.git();
    if (gitHubHost == null) {
      return new FactRequest.Options(git, null, null);
    }
    return new FactRequest.Options(git, new GitHubAccess(gitHubHost, environment), cacheFolder());
  }

  /** Leaves out the environment, which holds the token. */
  @Override
  public String toString() {
    return "FactAccess[trusted=" + trusted + ", gitHubHost=" + gitHubHost + "]";
  }

  private Path cacheFolder() {
    String base =
        environment.getOrDefault("XDG_CACHE_HOME", environment.getOrDefault("LOCALAPPDATA", ""));
    Path root = base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
    return root.resolve("changelog-ls").resolve("github");
  }
}
