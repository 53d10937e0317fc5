package changelogls.facts.git.history;

import changelogls.facts.FactRequest;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.Tags;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Repository;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A commit graph as one changelog sees it, with all ancestry worked out beforehand. */
public final class GitHistory implements History {
  private static final int RECENT = 100;

  /** Prometheus merges up to this many pull requests for one release. */
  private static final int IN_A_RELEASE = 400;

  private static final int[] NONE = {};

  /** What of a request the history depends on. The path is the changelog's in the repository. */
  public record Viewpoint(
      String path, OwnRepository own, List<FactRequest.CitingRelease> releases) {}

  public record Tag(String name, String hash, CommitSet ancestors, CommitSet descendants) {}

  private final CommitGraph graph;
  private final Viewpoint viewpoint;
  private final Ownership ownership;
  private final CommitSet head;
  private final Map<ReleaseId, Tag> tags = new HashMap<>();
  private final @Nullable String lastTag;
  private final CommitSet untagged;
  private final int[] unreleased;
  private final int[] recent;
  private final Tags survey;

  private GitHistory(CommitGraph graph, Viewpoint viewpoint, Map<ReleaseId, Tag> reusable) {
    this.graph = graph;
    this.viewpoint = viewpoint;
    BitSet inHead = graph.ancestorsOfHead();
    head = new CommitSet(inHead);

    Map<String, String> hashes = new HashMap<>(graph.refs().tags());
    hashes.values().removeIf(hash -> graph.positionOf(hash) < 0);
    List<ReleaseId> ids =
        viewpoint.releases.stream()
            .map(FactRequest.CitingRelease::id)
            .filter(Objects::nonNull)
            .toList();
    TagSeries series = new TagSeries(hashes, viewpoint.path, ids);
    for (ReleaseId id : ids) {
      Tag known = reusable.get(id);
      series
          .tag(id)
          .map(name -> known != null && known.name.equals(name) ? known : measure(name))
          .ifPresent(tag -> tags.put(id, tag));
    }
    List<Ownership.Tagged> tagged = new ArrayList<>();
    for (FactRequest.CitingRelease release : viewpoint.releases) {
      Tag tag = release.id() == null ? null : tags.get(release.id());
      tagged.add(new Ownership.Tagged(release.cited(), tag == null ? null : tag.ancestors));
    }
    ownership = Ownership.of(graph, viewpoint.own, tagged);
    Collection<String> releaseTags = series.releaseTags();
    survey = TagSurvey.of(graph, tags, series, head);
    lastTag =
        releaseTags.stream()
            .filter(name -> inHead.get(graph.positionOf(hashOf(name))))
            .max(
                Comparator.<String>comparingInt(name -> graph.positionOf(hashOf(name)))
                    .thenComparing(Comparator.naturalOrder()))
            .orElse(null);

    recent = mergesNewestFirst(inHead).limit(RECENT).toArray();
    inHead.andNot(graph.ancestorsOf(releaseTags.stream().map(this::hashOf).toList()));
    if (shallow() && lastTag != null) {
      inHead.and(graph.descendantsOf(hashOf(lastTag)));
    }
    untagged = new CommitSet(inHead);
    unreleased = mergesNewestFirst(inHead).filter(at -> !cancelledWithin(at, inHead)).toArray();
  }

  /** Reuses as much of the previous history as still holds. */
  public static GitHistory of(CommitGraph graph, Viewpoint viewpoint, @Nullable History previous) {
    if (previous instanceof GitHistory last && last.graph.equals(graph)) {
      return last.viewpoint.equals(viewpoint) ? last : new GitHistory(graph, viewpoint, last.tags);
    }
    return new GitHistory(graph, viewpoint, Map.of());
  }

  private String hashOf(String tag) {
    return Objects.requireNonNull(graph.refs().tags().get(tag));
  }

  private Tag measure(String name) {
    String hash = hashOf(name);
    CommitSet ancestors = new CommitSet(graph.ancestorsOf(List.of(hash)));
    return new Tag(name, hash, ancestors, new CommitSet(graph.descendantsOf(hash)));
  }

  private IntStream mergesNewestFirst(BitSet commits) {
    Set<Integer> seen = new HashSet<>();
    return IntStream.iterate(
            commits.length() - 1, at -> at >= 0, at -> commits.previousSetBit(at - 1))
        .filter(at -> graph.at(at).number > 0 && ownership.commits().contains(at))
        .filter(at -> seen.add(graph.at(at).number));
  }

  /** Whether the merge was reverted, or only reverts others of the same range. */
  private boolean cancelledWithin(int merge, BitSet range) {
    Commit commit = graph.at(merge);
    int[] undone = Arrays.stream(commit.effects).filter(e -> e < 0).map(e -> -e).toArray();
    return revertIn(commit.number, head) != null
        || (undone.length > 0
            && Arrays.stream(undone)
                .allMatch(n -> Arrays.stream(mergesOf(n)).anyMatch(range::get)));
  }

  /** Usually one commit; a cherry-pick that keeps the subject is another. */
  private int[] mergesOf(int number) {
    return Arrays.stream(graph.concerning(number))
        .filter(at -> graph.at(at).number == number && ownership.commits().contains(at))
        .toArray();
  }

  private int[] mergesOf(PrId pr) {
    return isOurs(pr) ? mergesOf(pr.number()) : NONE;
  }

  @Override
  public boolean isOurs(PrId pr) {
    return ownership.ids().contains(pr.repository());
  }

  /** False when unrelated commits carry the number, as they do when it is an issue's. */
  private boolean isOneChange(int[] merges) {
    return merges.length > 0
        && Arrays.stream(merges)
            .allMatch(at -> graph.at(at).title.contains(graph.at(merges[0]).title));
  }

  private @Nullable Commit revertIn(int number, CommitSet state) {
    int[] events = graph.concerning(number);
    events = events.length < 2 ? NONE : Arrays.stream(events).filter(state::contains).toArray();
    if (shallow() || events.length < 2) {
      return null;
    }
    int last = events[events.length - 1];
    boolean stands =
        graph.at(last).reverts(number)
            && ownership.commits().contains(last)
            && isOneChange(mergesOf(number));
    return stands ? graph.at(last) : null;
  }

  /** The commit by which a pull request stands reverted at a tag, or at HEAD if there is none. */
  public @Nullable Commit revertingCommit(PrId pr, @Nullable Tag tag) {
    return isOurs(pr) ? revertIn(pr.number(), tag == null ? head : tag.ancestors) : null;
  }

  public @Nullable Tag tagOf(ReleaseId id) {
    return tags.get(id);
  }

  /** Of the listed releases whose tags have a commit, the one that was tagged first. */
  public @Nullable ReleaseId firstReleaseWith(int commit) {
    return tags.entrySet().stream()
        .filter(tag -> tag.getValue().ancestors.contains(commit))
        .min(
            Comparator.<Map.Entry<ReleaseId, Tag>>comparingLong(
                    tag -> graph.at(graph.positionOf(tag.getValue().hash)).epochSecond)
                .thenComparing(tag -> tag.getKey().version()))
        .map(Map.Entry::getKey)
        .orElse(null);
  }

  @Override
  public Optional<ReleaseId> firstReleaseWith(PrId pr) {
    int[] merges = mergesOf(pr);
    return Optional.ofNullable(isOneChange(merges) ? firstReleaseWith(merges[0]) : null);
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
    return Optional.ofNullable(tags.get(id)).map(Tag::name);
  }

  @Override
  public Optional<String> lastTag() {
    return Optional.ofNullable(lastTag);
  }

  @Override
  public Optional<PullRequest> pullRequest(PrId pr) {
    int[] merges = mergesOf(pr);
    return isOneChange(merges)
        ? Optional.of(graph.at(merges[0]).asPullRequest())
        : Optional.empty();
  }

  @Override
  public boolean containedIn(PrId pr, ReleaseId id) {
    Tag tag = tags.get(id);
    if (tag == null || !isOurs(pr)) {
      return false;
    }
    for (int at : graph.concerning(pr.number())) {
      int[] parents = graph.at(at).parents;
      // A release's own pull request is often tagged on its branch, before it is merged.
      boolean branchTagged = parents.length == 2 && tag.ancestors.contains(parents[1]);
      if (ownership.commits().contains(at) && (branchTagged || tag.ancestors.contains(at))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean mergedAfter(PrId pr, ReleaseId id) {
    Tag tag = tags.get(id);
    if (tag == null || shallow() || containedIn(pr, id)) {
      return false;
    }
    return Arrays.stream(mergesOf(pr)).anyMatch(tag.descendants::contains);
  }

  @Override
  public boolean bypasses(ReleaseId release, ReleaseId other) {
    Tag own = tags.get(release);
    Tag bypassed = tags.get(other);
    return own != null
        && bypassed != null
        && !shallow()
        && !own.ancestors.contains(graph.positionOf(bypassed.hash));
  }

  @Override
  public boolean unreleased(PrId pr) {
    return Arrays.stream(mergesOf(pr)).anyMatch(untagged::contains);
  }

  /** Whether HEAD has the commit, and no release tag has. */
  public boolean unreleased(int commit) {
    return untagged.contains(commit);
  }

  @Override
  public Optional<Revert> revertedAt(PrId pr, ReleaseId id) {
    Tag tag = tags.get(id);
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
    Tag own = tags.get(id);
    BitSet commits = (own == null ? head : own.ancestors).toBitSet();
    tags.forEach(
        (other, tag) -> {
          Version version = other.version();
          // A final release repeats its pre-releases, and a minor one the patches before it.
          boolean opensLine = !version.isPrerelease() && version.number(2) == 0;
          if (opensLine && (id == null || version.compareNumbers(id.version()) < 0)) {
            tag.ancestors.removeFrom(commits);
          }
        });
    return pullRequestsAt(mergesNewestFirst(commits).limit(IN_A_RELEASE).toArray());
  }

  @Override
  public Tags tags() {
    return survey;
  }

  @Override
  public List<PullRequest> recentlyMerged() {
    return pullRequestsAt(recent);
  }

  /** The commits that merged HEAD's newest pull requests, of those released or of the others. */
  public List<Commit> newestMerges(boolean released, int limit) {
    IntStream merges =
        released
            ? mergesNewestFirst(graph.ancestorsOfHead()).filter(at -> !untagged.contains(at))
            : Arrays.stream(unreleased);
    return merges.limit(limit).mapToObj(graph::at).toList();
  }

  /** A view, since a repository without tags has its whole history unreleased. */
  private List<PullRequest> pullRequestsAt(int[] merges) {
    return new AbstractList<>() {
      @Override
      public PullRequest get(int index) {
        return graph.at(merges[index]).asPullRequest();
      }

      @Override
      public int size() {
        return merges.length;
      }
    };
  }

  /** Equal when all answers are, so that typing a heading with no tag makes no new facts. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GitHistory that
        && graph.equals(that.graph)
        && ownership.equals(that.ownership)
        && tags.equals(that.tags)
        && Objects.equals(lastTag, that.lastTag)
        && Arrays.equals(unreleased, that.unreleased);
  }

  @Override
  public int hashCode() {
    return Objects.hash(graph, ownership, tags, lastTag);
  }
}
