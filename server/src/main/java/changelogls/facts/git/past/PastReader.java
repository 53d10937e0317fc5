package changelogls.facts.git.past;

import changelogls.facts.ChangelogPast;
import changelogls.facts.EntryOrigin;
import changelogls.facts.FactRequest;
import changelogls.facts.PrId;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.Refs;
import changelogls.facts.git.history.GitHistory;
import changelogls.facts.git.history.Tag;
import changelogls.model.release.ReleaseId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the earlier versions of one changelog. It keeps what git has said, so that editing the file
 * seldom runs git again, and it is replaced when the repository changes.
 */
public final class PastReader {
  private final Git git;
  private final Refs refs;
  private final String path;
  private final CommittedTexts texts;
  private final LostHeadings lostHeadings;
  private final CommitFiles files;
  private final Map<Integer, Boolean> keptByRevert = new HashMap<>();
  private @Nullable CommitGraph graph;
  private @Nullable LineLog log;
  private @Nullable EntryOrigins origins;
  private boolean contentsMissing;

  public PastReader(Git git, Refs refs, Path changelog) {
    this.git = git;
    this.refs = refs;
    path = git.pathOf(changelog);
    texts = new CommittedTexts(git, changelog, refs.head());
    lostHeadings = new LostHeadings(refs, texts);
    files = new CommitFiles(git);
  }

  public boolean serves(Refs current) {
    return Objects.equals(refs, current);
  }

  /** Reads the file's own log if the request needs it. That can be done before there is a graph. */
  public synchronized void prepare(FactRequest request) {
    String head = refs.head();
    if (log != null
        || contentsMissing
        || head == null
        || refs.shallow()
        || request.entries().isEmpty()) {
      return;
    }
    try {
      log = LineLog.read(git, head, path, texts.at(head).orElseThrow(IOException::new));
    } catch (IOException e) {
      contentsMissing = true;
    }
  }

  public synchronized ChangelogPast read(FactRequest request, GitHistory history) {
    if (history.shallow()) {
      return ChangelogPast.UNKNOWN;
    }
    if (!history.graph().equals(graph)) {
      graph = history.graph();
      origins = null;
      keptByRevert.clear();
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
    Map<Integer, Commit> reverts = new HashMap<>();
    for (FactRequest.CitingRelease release : request.releases()) {
      ReleaseId id = release.id();
      Tag tag = history.releaseTags().of(id);
      boolean suspect = withLateEntry.contains(id);
      for (PrId pr : release.cited()) {
        suspect = suspect || (id != null && history.mergedAfter(pr, id));
        Commit revert = history.revertingCommit(pr, tag);
        if (revert != null) {
          reverts.putIfAbsent(pr.number(), revert);
        }
      }
      if (suspect && tag != null) {
        texts.at(tag.hash()).ifPresent(text -> textsAtTags.put(tag.name(), text));
      }
    }
    return new ChangelogPast(
        textsAtTags, found, keptBy(reverts), lostHeadings.among(history.tags()));
  }

  private Map<EntryOrigin.Key, EntryOrigin> originsOf(FactRequest request, GitHistory history) {
    prepare(request);
    if (log == null || contentsMissing) {
      return Map.of();
    }
    if (origins == null) {
      origins = new EntryOrigins(git, history.graph(), path, log, texts, files);
    }
    try {
      return origins.of(request.entries(), history);
    } catch (IOException e) {
      // A partial clone lacks old contents. That is no failure: the origins stay unknown.
      contentsMissing = true;
      return Map.of();
    }
  }

  /** The numbers that their reverts left in the changelog. */
  private Set<Integer> keptBy(Map<Integer, Commit> reverts) {
    Set<Integer> kept = new HashSet<>();
    try {
      files.read(reverts.values());
    } catch (IOException e) {
      // A treeless clone may still have the trees of some, which are then read one by one.
    }
    reverts.forEach(
        (number, revert) -> {
          if (keptByRevert.computeIfAbsent(number, unknown -> keeps(revert, number))) {
            kept.add(number);
          }
        });
    return kept;
  }

  /**
   * Whoever edits the changelog in a revert and leaves the number there has undone only a part.
   * Whoever words the removed entry anew has brought the change back.
   */
  private boolean keeps(Commit revert, int number) {
    try {
      if (!files.of(List.of(revert)).contains(path)) {
        return false;
      }
      if (!linesCiting(number, texts.once(revert.abbreviatedHash())).isEmpty()) {
        return true;
      }
      List<String> removed = linesCiting(number, texts.once(revert.abbreviatedHash() + "^"));
      return !removed.isEmpty()
          && !removed.containsAll(
              linesCiting(number, texts.at(Objects.requireNonNull(refs.head()))));
    } catch (IOException e) {
      return false;
    }
  }

  private static List<String> linesCiting(int number, Optional<String> text) throws IOException {
    String digits = Integer.toString(number);
    Pattern cited = Pattern.compile("[#!/]" + digits + "\\b");
    return text.orElseThrow(IOException::new)
        .lines()
        .filter(line -> line.contains(digits) && cited.matcher(line).find())
        .toList();
  }
}
