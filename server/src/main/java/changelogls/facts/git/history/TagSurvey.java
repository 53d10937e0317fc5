package changelogls.facts.git.history;

import changelogls.facts.Tags;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import changelogls.model.release.ReleaseId;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Compares a changelog's releases with the repository's tags. */
final class TagSurvey {
  private TagSurvey() {}

  /**
   * Sums up the tags.
   *
   * @param listed the tags of the releases that the changelog lists
   */
  static Tags of(
      CommitGraph graph, Map<ReleaseId, GitHistory.Tag> listed, TagSeries series, CommitSet head) {
    if (graph.refs().shallow()) {
      return Tags.UNKNOWN;
    }
    Map<ReleaseId, LocalDate> days = new HashMap<>();
    Set<ReleaseId> inHead = new HashSet<>();
    Set<String> listedCommits = new HashSet<>();
    for (Map.Entry<ReleaseId, GitHistory.Tag> release : listed.entrySet()) {
      String hash = release.getValue().hash();
      listedCommits.add(hash);
      days.put(release.getKey(), dayOf(graph, hash));
      if (head.contains(graph.positionOf(hash))) {
        inHead.add(release.getKey());
      }
    }
    Map<String, Tags.Unlisted> unlisted = new TreeMap<>();
    boolean beyondHead = false;
    for (String name : series.releaseTags()) {
      String hash = Objects.requireNonNull(graph.refs().tags().get(name));
      if (!head.contains(graph.positionOf(hash))) {
        beyondHead = true;
      } else if (!listedCommits.contains(hash)) {
        // A second tag on a listed release's commit is another name for that release.
        ReleaseId id = Objects.requireNonNull(ReleaseId.parse(name));
        if (series.callsForHeading(id)) {
          unlisted.put(name, new Tags.Unlisted(id.version(), dayOf(graph, hash)));
        }
      }
    }
    return new Tags(graph.refs().tags().keySet(), days, inHead, unlisted, beyondHead);
  }

  private static LocalDate dayOf(CommitGraph graph, String hash) {
    long second = graph.at(graph.positionOf(hash)).epochSecond;
    return LocalDate.ofEpochDay(Duration.ofSeconds(second).toDays());
  }
}
