package changelogls.facts.git.past;

import changelogls.facts.ChangelogPast;
import changelogls.facts.EntryOrigin;
import changelogls.facts.FactRequest;
import changelogls.facts.PrId;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.history.GitHistory;
import changelogls.model.release.ReleaseId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the earlier versions of one changelog. It keeps what git has said, so that editing the file
 * seldom runs git again, and it is replaced when the repository changes.
 */
public final class PastReader {
  private final Git git;
  private final CommitGraph graph;
  private final Path changelog;
  private final TagTexts texts;
  private final LostHeadings lostHeadings;
  private final CommitFiles files;
  private final Map<Integer, Boolean> keptByRevert = new HashMap<>();
  private @Nullable EntryOrigins origins;
  private boolean contentsMissing;

  public PastReader(Git git, CommitGraph graph, Path changelog) {
    this.git = git;
    this.graph = graph;
    this.changelog = changelog;
    texts = new TagTexts(git, changelog);
    lostHeadings = new LostHeadings(graph.refs(), texts);
    files = new CommitFiles(git);
  }

  public boolean serves(CommitGraph current) {
    return graph.equals(current);
  }

  public synchronized ChangelogPast read(FactRequest request, GitHistory history) {
    if (history.shallow()) {
      return ChangelogPast.UNKNOWN;
    }
    Map<EntryOrigin.Key, EntryOrigin> found = originsOf(request, history);
    Set<ReleaseId> withLateEntry = new HashSet<>();
    found.forEach(
        (key, origin) -> {
          if (origin.late() && key.release() != null) {
            withLateEntry.add(key.release());
          }
        });
    Map<String, String> textsAtTags = new HashMap<>();
    Set<Integer> kept = new HashSet<>();
    for (FactRequest.CitingRelease release : request.releases()) {
      ReleaseId id = release.id();
      GitHistory.Tag tag = id == null ? null : history.tagOf(id);
      boolean suspect = withLateEntry.contains(id);
      for (PrId pr : release.cited()) {
        suspect = suspect || (id != null && history.mergedAfter(pr, id));
        Commit revert = history.revertingCommit(pr, tag);
        if (revert != null
            && keptByRevert.computeIfAbsent(pr.number(), number -> keeps(revert, number))) {
          kept.add(pr.number());
        }
      }
      if (suspect && tag != null) {
        texts.at(tag).ifPresent(text -> textsAtTags.put(tag.name(), text));
      }
    }
    return new ChangelogPast(textsAtTags, found, kept, lostHeadings.among(history.tags()));
  }

  private Map<EntryOrigin.Key, EntryOrigin> originsOf(FactRequest request, GitHistory history) {
    String head = graph.refs().head();
    if (head == null || contentsMissing || request.entries().isEmpty()) {
      return Map.of();
    }
    try {
      if (origins == null) {
        origins = new EntryOrigins(git, graph, head, changelog, files);
      }
      return origins.of(request.entries(), history, texts);
    } catch (IOException e) {
      // A partial clone lacks old contents. That is no failure: the origins stay unknown.
      contentsMissing = true;
      return Map.of();
    }
  }

  /**
   * Whoever edits the changelog in a revert and leaves the number there has undone only a part.
   * Whoever words the removed entry anew has brought the change back.
   */
  private boolean keeps(Commit revert, int number) {
    try {
      if (!files.of(List.of(revert)).contains(git.pathOf(changelog))) {
        return false;
      }
      if (!linesCiting(number, revert.abbreviatedHash()).isEmpty()) {
        return true;
      }
      List<String> removed = linesCiting(number, revert.abbreviatedHash() + "^");
      return !removed.isEmpty() && !removed.containsAll(linesCiting(number, "HEAD"));
    } catch (IOException e) {
      return false;
    }
  }

  private List<String> linesCiting(int number, String commit) throws IOException {
    Pattern cited = Pattern.compile("[#!/]" + number + "\\b");
    return git.fileAt(commit, changelog).orElse("").lines().filter(cited.asPredicate()).toList();
  }
}
