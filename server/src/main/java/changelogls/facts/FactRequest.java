package changelogls.facts;

import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Repository;
import changelogls.model.release.ReleaseId;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one changelog wants to know.
 *
 * @param own what the file and the settings say of its repository
 * @param releases newest first
 */
public record FactRequest(
    Path changelog, OwnRepository own, List<CitingRelease> releases, Options options) {

  public FactRequest {
    changelog = changelog.toAbsolutePath();
    releases = List.copyOf(releases);
  }

  /** The id of the repository that the file or the settings name, if any. */
  public @Nullable String repository() {
    Repository named = own.withoutGit();
    return named == null ? null : named.id();
  }

  public boolean citesAny() {
    return releases.stream().anyMatch(release -> !release.cited.isEmpty());
  }

  public boolean hasPendingRelease() {
    return releases.stream().anyMatch(release -> release.id == null);
  }

  public FactRequest withoutGit() {
    return new FactRequest(
        changelog, own, releases, new Options(false, options.gitHub, options.cacheFolder));
  }

  /**
   * A release and the pull requests that it cites.
   *
   * @param id null for a pending release or a draft
   */
  public record CitingRelease(@Nullable ReleaseId id, List<PrId> cited) {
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
  public record Options(boolean git, @Nullable GitHubAccess gitHub, @Nullable Path cacheFolder) {}
}
