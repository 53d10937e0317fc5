package changelogls.facts;

import changelogls.model.Passage;
import changelogls.model.reference.OwnRepository;
import changelogls.model.release.ReleaseId;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one changelog wants to know.
 *
 * @param own what the file and the settings say of its repository
 * @param releases newest first
 * @param entries those whose origin is wanted
 */
public record FactRequest(
    Path changelog,
    OwnRepository own,
    List<CitingRelease> releases,
    List<ReleaseEntries> entries,
    Options options) {

  public FactRequest {
    changelog = changelog.toAbsolutePath();
    releases = List.copyOf(releases);
    entries = List.copyOf(entries);
  }

  public boolean citesAny() {
    return releases.stream().anyMatch(release -> !release.cited.isEmpty());
  }

  public boolean hasPendingRelease() {
    return releases.stream().anyMatch(release -> release.id == null);
  }

  /** Whether git could show a fault: in a cited number, or in a release that may have a tag. */
  public boolean concernsGit() {
    return citesAny() || releases.stream().anyMatch(release -> release.id != null);
  }

  public FactRequest withoutGit() {
    return new FactRequest(
        changelog, own, releases, entries, new Options(false, options.gitHub, options.cacheFolder));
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
   * The first passage of each entry in a release.
   *
   * @param id null for a pending release
   */
  public record ReleaseEntries(@Nullable ReleaseId id, List<Passage> heads) {}

  /**
   * Which sources may be used.
   *
   * @param git must be false in an untrusted workspace
   * @param gitHub null unless the user turned GitHub on
   * @param cacheFolder where GitHub's answers are kept; null keeps them in memory only
   */
  public record Options(boolean git, @Nullable GitHubAccess gitHub, @Nullable Path cacheFolder) {}
}
