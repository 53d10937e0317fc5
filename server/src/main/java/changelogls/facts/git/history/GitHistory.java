package changelogls.facts.git.history;

import changelogls.facts.FactRequest;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.Tags;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Repository;
import changelogls.model.release.ReleaseId;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A commit graph as one changelog sees it: its merges, set against its releases' tags. */
public final class GitHistory implements History {
  private static final int RECENT = 100;

  /** Prometheus merges up to this many pull requests for one release. */
  private static final int IN_A_RELEASE = 400;

  /** What of a request the history depends on. The path is the changelog's in the repository. */
  public record Viewpoint(
      String path, OwnRepository own, List<FactRequest.CitingRelease> releases) {}

  private final CommitGraph graph;
  private final Viewpoint viewpoint;
  private final ReleaseTags tags;
  private final Ownership ownership;
  private final Merges merges;
  private final int[] unreleased;
  private final int[] recent;

  private GitHistory(CommitGraph graph, Viewpoint viewpoint) {
    this.graph = graph;
    this.viewpoint = viewpoint;
    tags = new ReleaseTags(graph, viewpoint.path, viewpoint.releases);
    ownership = Ownership.of(graph, viewpoint.own, viewpoint.releases, tags);
    merges = new Merges(graph, ownership);
    recent = merges.newestIn(graph.ancestorsOfHead(), RECENT);
    unreleased = merges.standingIn(tags.untagged().toBitSet());
  }

  /** The previous history, if it still holds, or else a new one. */
  public static GitHistory of(CommitGraph graph, Viewpoint viewpoint, @Nullable History previous) {
    return previous instanceof GitHistory last
            && last.graph.equals(graph)
            && last.viewpoint.equals(viewpoint)
        ? last
        : new GitHistory(graph, viewpoint);
  }

  public CommitGraph graph() {
    return graph;
  }

  public ReleaseTags releaseTags() {
    return tags;
  }

  @Override
  public boolean isOurs(PrId pr) {
    return ownership.has(pr);
  }

  /** The commit by which a pull request stands reverted at a tag, or at HEAD if there is none. */
  public @Nullable Commit revertingCommit(PrId pr, @Nullable Tag tag) {
    return isOurs(pr)
        ? merges.revertAt(pr.number(), tag == null ? graph.head() : tag.position())
        : null;
  }

  @Override
  public Optional<ReleaseId> firstReleaseWith(PrId pr) {
    int merge = merges.firstOf(pr);
    return Optional.ofNullable(merge < 0 ? null : tags.firstReleaseWith(merge));
  }

  @Override
  public String repository() {
    Repository known = ownership.doubt() == null ? ownership.own() : graph.refs().mainRemote();
    return known == null ? PrId.OWN : known.id();
  }

  @Override
  public Optional<Repository> own() {
    return Optional.ofNullable(ownership.own());
  }

  @Override
  public Optional<String> doubt() {
    return Optional.ofNullable(ownership.doubt());
  }

  @Override
  public boolean shallow() {
    return graph.refs().shallow();
  }

  @Override
  public Optional<String> tag(ReleaseId id) {
    return Optional.ofNullable(tags.of(id)).map(Tag::name);
  }

  @Override
  public Optional<String> lastTag() {
    return Optional.ofNullable(tags.last());
  }

  @Override
  public Optional<PullRequest> pullRequest(PrId pr) {
    int merge = merges.firstOf(pr);
    return merge < 0 ? Optional.empty() : Optional.of(graph.at(merge).asPullRequest());
  }

  @Override
  public boolean containedIn(PrId pr, ReleaseId id) {
    Tag tag = tags.of(id);
    if (tag == null || !isOurs(pr)) {
      return false;
    }
    for (int at : graph.concerning(pr.number())) {
      int[] parents = graph.at(at).parents;
      // A release's own pull request is often tagged on its branch, before it is merged.
      boolean branchTagged = parents.length == 2 && tag.ancestors().contains(parents[1]);
      if (ownership.commits().contains(at) && (branchTagged || tag.ancestors().contains(at))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean mergedAfter(PrId pr, ReleaseId id) {
    Tag tag = tags.of(id);
    if (tag == null || shallow() || containedIn(pr, id)) {
      return false;
    }
    for (int merge : merges.of(pr)) {
      if (graph.descendantsOf(tag.position()).contains(merge)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean bypasses(ReleaseId release, ReleaseId other) {
    Tag own = tags.of(release);
    Tag bypassed = tags.of(other);
    return own != null
        && bypassed != null
        && !shallow()
        && !own.ancestors().contains(bypassed.position());
  }

  @Override
  public boolean unreleased(PrId pr) {
    return Arrays.stream(merges.of(pr)).anyMatch(tags.untagged()::contains);
  }

  @Override
  public Optional<Revert> revertedAt(PrId pr, ReleaseId id) {
    Tag tag = tags.of(id);
    return Optional.ofNullable(tag == null ? null : revertingCommit(pr, tag)).map(Commit::asRevert);
  }

  @Override
  public Optional<Revert> revertedAtHead(PrId pr) {
    return Optional.ofNullable(revertingCommit(pr, null)).map(Commit::asRevert);
  }

  @Override
  public List<PullRequest> mergedSinceLastTag() {
    return pullRequestsAt(unreleased);
  }

  @Override
  public List<PullRequest> mergedFor(@Nullable ReleaseId id) {
    return pullRequestsAt(merges.newestIn(tags.sinceMinorBefore(id), IN_A_RELEASE));
  }

  @Override
  public Tags tags() {
    return tags.survey();
  }

  @Override
  public List<PullRequest> recentlyMerged() {
    return pullRequestsAt(recent);
  }

  /** The commits that merged the newest of the pull requests since the last tag. */
  public List<Commit> unreleasedMerges(int limit) {
    return Arrays.stream(unreleased).limit(limit).mapToObj(graph::at).toList();
  }

  /** The commits that merged the newest of HEAD's other pull requests. */
  public List<Commit> releasedMerges(int limit) {
    return Arrays.stream(merges.newestIn(graph.ancestorsOfHead(), Integer.MAX_VALUE))
        .filter(at -> !tags.untagged().contains(at))
        .limit(limit)
        .mapToObj(graph::at)
        .toList();
  }

  /** A view, since a repository without tags has its whole history unreleased. */
  private List<PullRequest> pullRequestsAt(int[] positions) {
    return new AbstractList<>() {
      @Override
      public PullRequest get(int index) {
        return graph.at(positions[index]).asPullRequest();
      }

      @Override
      public int size() {
        return positions.length;
      }
    };
  }

  /** Equal when all answers are, so that typing a heading with no tag makes no new facts. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GitHistory that
        && graph.equals(that.graph)
        && ownership.equals(that.ownership)
        && tags.listed().equals(that.tags.listed())
        && lastTag().equals(that.lastTag())
        && Arrays.equals(unreleased, that.unreleased);
  }

  @Override
  public int hashCode() {
    return Objects.hash(graph, ownership, tags.listed());
  }
}
