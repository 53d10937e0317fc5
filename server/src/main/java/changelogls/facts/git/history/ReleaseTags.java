package changelogls.facts.git.history;

import changelogls.facts.FactRequest.CitingRelease;
import changelogls.facts.Tags;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where the tags of one changelog's releases lie in the history. */
public final class ReleaseTags {
  private final CommitGraph graph;
  private final Map<ReleaseId, Tag> listed = new HashMap<>();
  private final @Nullable String last;
  private final CommitSet untagged;
  private final Tags survey;

  /**
   * @param path the changelog's, within the repository
   */
  ReleaseTags(CommitGraph graph, String path, List<CitingRelease> releases) {
    this.graph = graph;
    List<ReleaseId> ids =
        releases.stream().map(CitingRelease::id).filter(Objects::nonNull).toList();
    Map<String, String> hashes = new HashMap<>(graph.refs().tags());
    hashes.values().removeIf(hash -> graph.positionOf(hash) < 0);
    TagSeries series = new TagSeries(hashes, path, ids);
    findListed(ids, series);
    // A pre-release's tag counts only if the changelog lists it.
    Set<String> names = new HashSet<>(series.finalTags());
    listed.values().forEach(tag -> names.add(tag.name()));
    BitSet inHead = graph.ancestorsOfHead();
    last = lastAmong(names, inHead);
    untagged = untagged(names);
    survey = graph.refs().shallow() ? Tags.UNKNOWN : survey(names, inHead, series);
  }

  /** Oldest commit first, so that each tag's ancestors build on those of the tag before. */
  private void findListed(List<ReleaseId> ids, TagSeries series) {
    List<Map.Entry<ReleaseId, String>> names = new ArrayList<>();
    ids.forEach(id -> series.tag(id).ifPresent(name -> names.add(Map.entry(id, name))));
    names.sort(Comparator.comparingInt(name -> positionOf(name.getValue())));
    for (Map.Entry<ReleaseId, String> release : names) {
      String name = release.getValue();
      int at = positionOf(name);
      listed.put(release.getKey(), new Tag(name, hashOf(name), at, graph.ancestorsOf(at)));
    }
  }

  private @Nullable String lastAmong(Set<String> names, BitSet inHead) {
    return names.stream()
        .filter(name -> inHead.get(positionOf(name)))
        .max(Comparator.comparingInt(this::positionOf).thenComparing(Comparator.naturalOrder()))
        .orElse(null);
  }

  private CommitSet untagged(Set<String> names) {
    BitSet commits = graph.ancestorsOfHead();
    commits.andNot(graph.ancestorsOf(names.stream().map(this::hashOf).toList()));
    if (graph.refs().shallow() && last != null) {
      commits.and(graph.descendantsOf(positionOf(last)).toBitSet());
    }
    return new CommitSet(commits);
  }

  /** The commits that HEAD has and no release's tag has. */
  public CommitSet untagged() {
    return untagged;
  }

  private Tags survey(Set<String> names, BitSet head, TagSeries series) {
    Map<ReleaseId, LocalDate> days = new HashMap<>();
    Set<ReleaseId> inHead = new HashSet<>();
    BitSet listedCommits = new BitSet();
    listed.forEach(
        (id, tag) -> {
          listedCommits.set(tag.position());
          days.put(id, dayOf(tag.position()));
          if (head.get(tag.position())) {
            inHead.add(id);
          }
        });
    Map<String, Tags.Unlisted> unlisted = new TreeMap<>();
    boolean beyondHead = false;
    for (String name : names) {
      int at = positionOf(name);
      if (!head.get(at)) {
        beyondHead = true;
      } else if (!listedCommits.get(at)) {
        // A second tag on a listed release's commit is another name for that release.
        ReleaseId id = Objects.requireNonNull(ReleaseId.parse(name));
        if (series.callsForHeading(id)) {
          unlisted.put(name, new Tags.Unlisted(id.version(), dayOf(at)));
        }
      }
    }
    return new Tags(graph.refs().tags().keySet(), days, inHead, unlisted, beyondHead);
  }

  Tags survey() {
    return survey;
  }

  private LocalDate dayOf(int commit) {
    return LocalDate.ofEpochDay(Duration.ofSeconds(graph.at(commit).epochSecond).toDays());
  }

  private String hashOf(String tag) {
    return Objects.requireNonNull(graph.refs().tags().get(tag));
  }

  private int positionOf(String tag) {
    return graph.positionOf(hashOf(tag));
  }

  Map<ReleaseId, Tag> listed() {
    return listed;
  }

  public @Nullable Tag of(@Nullable ReleaseId id) {
    return listed.get(id);
  }

  /** The name of the newest release tag that HEAD has. */
  @Nullable String last() {
    return last;
  }

  /** Of the listed releases whose tags have a commit, the one that was tagged first. */
  public @Nullable ReleaseId firstReleaseWith(int commit) {
    return listed.entrySet().stream()
        .filter(tag -> tag.getValue().ancestors().contains(commit))
        .min(
            Comparator.<Map.Entry<ReleaseId, Tag>>comparingLong(
                    tag -> graph.at(tag.getValue().position()).epochSecond)
                .thenComparing(tag -> tag.getKey().version()))
        .map(Map.Entry::getKey)
        .orElse(null);
  }

  /** The commits in a release's tag, or in HEAD if it has none, since the minor version before. */
  BitSet sinceMinorBefore(@Nullable ReleaseId id) {
    Tag own = of(id);
    BitSet commits = own == null ? graph.ancestorsOfHead() : own.ancestors().toBitSet();
    listed.forEach(
        (other, tag) -> {
          Version version = other.version();
          // A final release repeats its pre-releases, and a minor one the patches before it.
          boolean opensLine = !version.isPrerelease() && version.number(2) == 0;
          if (opensLine && (id == null || version.compareNumbers(id.version()) < 0)) {
            tag.ancestors().removeFrom(commits);
          }
        });
    return commits;
  }
}
