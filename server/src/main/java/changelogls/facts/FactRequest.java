package changelogls.facts;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one changelog wants to know.
 *
 * @param repository the changelog's own, if its links show one
 * @param releases newest first
 */
public record FactRequest(
    Path changelog, @Nullable String repository, List<CitingRelease> releases, Options options) {

  public FactRequest {
    changelog = changelog.toAbsolutePath();
    releases = List.copyOf(releases);
  }

  public boolean citesAny() {
    return releases.stream().anyMatch(release -> !release.cited.isEmpty());
  }

  public FactRequest withoutGit() {
    return new FactRequest(
        changelog, repository, releases, new Options(false, options.gitHub, options.cacheFolder));
  }

  /**
   * A release and the pull requests that it cites.
   *
   * @param version with or without a {@code v}; null for a pending release or a draft
   */
  public record CitingRelease(@Nullable String version, List<PrId> cited) {
    public CitingRelease {
      cited = List.copyOf(cited);
    }
  }

  /**
   * Which sources may be used.
   *
   * @param git must be false in an untrusted workspace
   * @param gitHub null unless the user turned GitHub on
   * @param cacheFolder where GitHub's answers are kept; null keeps them in memory only
   */
  public record Options(boolean git, @Nullable GitHubAccess gitHub, @Nullable Path cacheFolder) {
    public static final Options DEFAULT = new Options(true, null, null);
  }
}
