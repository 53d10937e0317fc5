package changelogls.facts;

import changelogls.model.reference.Repository;
import changelogls.model.release.ReleaseId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What git tells one changelog. Its answers never change, and come from memory. It knows only the
 * releases of the request. Whatever cannot be proved is empty or false.
 */
public interface History {

  /**
   * The commit that undid a pull request.
   *
   * @param commit an abbreviated hash
   * @param pullRequest the one that brought the revert, if any did
   */
  record Revert(String commit, OptionalInt pullRequest) {}

  /** The changelog's own repository, with the remotes taken into account. */
  Optional<Repository> own();

  /** The id of the repository whose pull requests these are, or {@link PrId#OWN} if not known. */
  String repository();

  /** Whether the number is one of this history's, even if its link has a former address. */
  boolean isOurs(PrId pr);

  /**
   * A message for the user if the history's pull requests may be another repository's than the
   * changelog's. Nothing is then known of any pull request, though tags still are.
   */
  Optional<String> doubt();

  /** A shallow clone proves no revert and no late merge, and its lists may be cut short. */
  boolean shallow();

  /** The name of the release's tag. */
  Optional<String> tag(ReleaseId release);

  Tags tags();

  /** The newest release tag of this changelog's series that HEAD contains. */
  Optional<String> lastTag();

  Optional<PullRequest> pullRequest(PrId pr);

  /** Whether the release's tag holds the pull request or a backport of it, reverted or not. */
  boolean containedIn(PrId pr, ReleaseId release);

  /** Whether the release's tag lacks the pull request, which was merged on top of that tag. */
  boolean mergedAfter(PrId pr, ReleaseId release);

  /** Whether both releases have tags, and the first was made on a branch that lacks the other. */
  boolean bypasses(ReleaseId release, ReleaseId other);

  /** Of the listed releases whose tags have the pull request, the one that was tagged first. */
  Optional<ReleaseId> firstReleaseWith(PrId pr);

  /** Whether HEAD has the pull request, reverted or not, and no release tag has. */
  boolean unreleased(PrId pr);

  /** The revert, if the pull request stood reverted and not re-applied at the release's tag. */
  Optional<Revert> revertedAt(PrId pr, ReleaseId release);

  /** The same for HEAD, which is what a pending release is judged by. */
  Optional<Revert> revertedAtHead(PrId pr);

  /**
   * What HEAD has and no release tag has, newest first. A change that was reverted in that time is
   * left out, and so is its revert. Without tags this is the whole history.
   */
  List<PullRequest> mergedSinceLastTag();

  /**
   * The pull requests that a release may list: those in its tag, or in HEAD if it has none, since
   * the minor version before it. Only the newest few hundred are given.
   */
  List<PullRequest> mergedFor(@Nullable ReleaseId release);

  /** The hundred newest pull requests in HEAD, released or not, newest first. */
  List<PullRequest> recentlyMerged();
}
