package changelogls.facts.git.past;

import changelogls.facts.EntryOrigin;
import changelogls.facts.FactRequest;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.graph.CommitGraph;
import changelogls.facts.git.graph.CommitSet;
import changelogls.facts.git.history.GitHistory;
import changelogls.facts.git.history.Tag;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.reference.Reference;
import changelogls.model.release.ReleaseId;
import changelogls.prose.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Works out how one changelog's entries arrived. It serves one state of the repository. */
final class EntryOrigins {
  private static final int UNCOMMITTED = -1;

  /** More entries than this, added to old releases at once, are a changelog being filled in. */
  private static final int MAX_LATE_AT_ONCE = 6;

  /** How many commits below a tag are searched for the change that a late note describes. */
  private static final int SHIPPED_SUBJECTS = 400;

  /** A commit's subject that shares this much with an entry is taken to be its change. */
  private static final double SAME_CHANGE = 0.6;

  /** With this much in common, a commit made just before an entry is taken to be its change. */
  private static final double RELATED = 0.25;

  /**
   * An entry that the tag of its release may lack.
   *
   * @param subject that of the commit which added it; empty if it is not committed
   */
  private record Suspect(ReleaseId release, Tag tag, Passage head, String line, String subject) {}

  private final Git git;
  private final CommitGraph graph;
  private final CommitFiles files;
  private final String path;
  private final LineLog log;
  private final Branches branches;
  private final CommittedTexts texts;
  private final Map<List<String>, List<Wording>> subjectsByRevisions = new HashMap<>();

  EntryOrigins(
      Git git,
      CommitGraph graph,
      String path,
      LineLog log,
      CommittedTexts texts,
      CommitFiles files) {
    this.git = git;
    this.graph = graph;
    this.path = path;
    this.log = log;
    this.texts = texts;
    this.files = files;
    branches = new Branches(git, graph);
  }

  /** The entries that are late, and those with a reference that a pull request added. */
  Map<EntryOrigin.Key, EntryOrigin> of(
      List<FactRequest.ReleaseEntries> releases, GitHistory history) throws IOException {
    Map<EntryOrigin.Key, EntryOrigin> origins = new HashMap<>();
    Map<Integer, List<Suspect>> suspectsByCommit = new LinkedHashMap<>();
    for (FactRequest.ReleaseEntries release : releases) {
      ReleaseId id = release.id();
      Tag tag = history.releaseTags().of(id);
      for (Passage head : release.heads()) {
        String line = LineLog.lineOf(head.source());
        LineLog.Patch patch = log.originOf(line);
        int commit = patch == null ? UNCOMMITTED : graph.positionOf(patch.hash);
        if (patch == null ? !log.isUncommitted(line) : commit < 0 || patch.addsVersionHeading()) {
          continue;
        }
        if (pullRequestOf(commit) > 0 && !head.references().isEmpty()) {
          origins.put(EntryOrigin.Key.of(id, head), inTime(commit));
        }
        if (id != null && tag != null && !tag.ancestors().contains(commit)) {
          suspectsByCommit
              .computeIfAbsent(commit, first -> new ArrayList<>())
              .add(new Suspect(id, tag, head, line, patch == null ? "" : patch.subject));
        }
      }
    }
    suspectsByCommit.values().removeIf(suspects -> suspects.size() > MAX_LATE_AT_ONCE);
    files.read(suspectsByCommit.keySet().stream().filter(at -> at >= 0).map(graph::at).toList());
    for (Map.Entry<Integer, List<Suspect>> group : suspectsByCommit.entrySet()) {
      for (Suspect suspect : group.getValue()) {
        if (isLate(suspect, group.getKey())) {
          origins.put(
              EntryOrigin.Key.of(suspect.release, suspect.head),
              late(suspect, group.getKey(), history));
        }
      }
    }
    return origins;
  }

  private int pullRequestOf(int commit) {
    return commit == UNCOMMITTED ? 0 : graph.at(branches.mergeOf(commit)).number;
  }

  private static boolean cites(Passage head, int pullRequest) {
    for (Reference reference : head.references()) {
      if (reference.number() == pullRequest) {
        return pullRequest > 0;
      }
    }
    return false;
  }

  private EntryOrigin inTime(int commit) {
    return new EntryOrigin(graph.at(commit).shortHash(), pullRequestOf(commit), false, null, false);
  }

  private EntryOrigin late(Suspect suspect, int commit, GitHistory history) {
    if (commit == UNCOMMITTED) {
      return new EntryOrigin(null, 0, true, null, true);
    }
    // A rebase can copy a line that has long been released, so the commit alone is not enough.
    boolean unreleased =
        history.releaseTags().untagged().contains(commit)
            && history
                .lastTag()
                .map(graph.refs().tags()::get)
                .flatMap(texts::at)
                .filter(text -> !text.contains(suspect.line))
                .isPresent();
    return new EntryOrigin(
        graph.at(commit).shortHash(),
        pullRequestOf(commit),
        true,
        history.releaseTags().firstReleaseWith(commit),
        unreleased);
  }

  private boolean isLate(Suspect suspect, int commit) throws IOException {
    return texts.at(suspect.tag.hash()).filter(text -> !text.contains(suspect.line)).isPresent()
        && (commit == UNCOMMITTED || cameWithAChange(suspect, commit))
        && !describesShippedCommit(suspect);
  }

  /** A commit that edits only documents adds a note, which may well be for a shipped change. */
  private boolean cameWithAChange(Suspect suspect, int commit) throws IOException {
    CommitSet tagged = suspect.tag.ancestors();
    Commit merge = graph.at(branches.mergeOf(commit));
    if (changesCode(List.of(cites(suspect.head, merge.number) ? merge : graph.at(commit)))
        || changesCode(branches.workAround(commit, tagged))) {
      return true;
    }
    // A branch that was rebased, or is checked out without the main one, leaves no other trace.
    List<Commit> sitting = branches.sittingOf(commit, tagged);
    List<String> command = new ArrayList<>(List.of("--no-walk"));
    sitting.stream().skip(1).forEach(earlier -> command.add(earlier.abbreviatedHash()));
    return sitting.size() > 1
        && changesCode(sitting)
        && bestLikeness(suspect, subjects(command)) >= RELATED;
  }

  private boolean changesCode(List<Commit> commits) throws IOException {
    return files.of(commits).stream()
        .anyMatch(file -> !file.equals(path) && !file.toLowerCase(Locale.ROOT).endsWith(".md"));
  }

  private boolean describesShippedCommit(Suspect suspect) throws IOException {
    double shipped =
        bestLikeness(
            suspect, subjects(List.of("--max-count=" + SHIPPED_SUBJECTS, suspect.tag.hash())));
    return shipped >= SAME_CHANGE
        && shipped > bestLikeness(suspect, List.of(PassageWords.wording(suspect.subject)));
  }

  private static double bestLikeness(Suspect suspect, List<Wording> subjects) {
    return subjects.stream().mapToDouble(suspect.head.wording()::likeness).max().orElse(0);
  }

  private List<Wording> subjects(List<String> revisions) throws IOException {
    List<Wording> found = subjectsByRevisions.get(revisions);
    if (found == null) {
      List<String> command = new ArrayList<>(List.of("rev-list", "--format= %s"));
      command.addAll(revisions);
      command.add("--");
      found =
          git.text(command)
              .lines()
              .filter(line -> line.startsWith(" "))
              .map(PassageWords::wording)
              .toList();
      subjectsByRevisions.put(revisions, found);
    }
    return found;
  }
}
