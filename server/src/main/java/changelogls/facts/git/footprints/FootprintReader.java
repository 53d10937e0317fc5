package changelogls.facts.git.footprints;

import changelogls.facts.Chore;
import changelogls.facts.Footprint;
import changelogls.facts.Footprints;
import changelogls.facts.Fragments;
import changelogls.facts.git.command.Git;
import changelogls.facts.git.graph.ChangedPaths;
import changelogls.facts.git.graph.Commit;
import changelogls.facts.git.history.GitHistory;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the footprints of pull requests for one changelog, each commit only once. */
public final class FootprintReader {
  /** Without tags, the whole history is unreleased. Older work is judged by its titles alone. */
  private static final int MAX_UNRELEASED = 5000;

  /** A few releases of a busy project, which is enough to show its habits. */
  private static final int RELEASED_SAMPLE = 200;

  /** From such a folder on, a path no longer names a package: docs/en/ has the whole project's. */
  private static final Pattern NO_PACKAGE =
      Pattern.compile(
          "(?i)(?<![^/])(?:(?:docs?|documentation|website|site|www|\\.[^/]+|changelogs?|changes"
              + "|releases|release[-_]?notes)/.*|(?:src/)?[^/]*)$");

  private record Reading(Footprint footprint, List<String> fragments) {}

  private static final Reading UNKNOWN = new Reading(Footprint.UNKNOWN, List.of());
  private static final Reading FOREIGN = new Reading(new Footprint(false, null, false), List.of());

  private final String changelog;

  /** With a slash at its end, or empty if the changelog is the whole repository's. */
  private final String packageFolder;

  private final Map<Long, Reading> byCommit = new HashMap<>();

  /**
   * @param changelog its path within the repository
   */
  public FootprintReader(String changelog) {
    this.changelog = changelog;
    this.packageFolder = NO_PACKAGE.matcher(changelog).replaceFirst("");
  }

  public synchronized Footprints read(Git git, GitHistory history) {
    List<Commit> released = history.releasedMerges(RELEASED_SAMPLE);
    List<Commit> commits = new ArrayList<>(history.unreleasedMerges(MAX_UNRELEASED));
    commits.addAll(released);
    load(git, commits);
    Map<Integer, Footprint> byNumber = new HashMap<>();
    Set<Integer> withFragment = new HashSet<>(Fragments.numbersIn(git.root()));
    withFragment.addAll(Fragments.numbersIn(git.root().resolve(packageFolder)));
    Set<Long> imported = ImportedCommits.in(history.graph());
    for (Commit commit : commits) {
      Reading reading =
          imported.contains(commit.id) ? FOREIGN : byCommit.getOrDefault(commit.id, UNKNOWN);
      byNumber.putIfAbsent(commit.number, reading.footprint);
      if (reading.fragments.stream()
          .anyMatch(path -> new File(git.root().toFile(), path).exists())) {
        withFragment.add(commit.number);
      }
    }
    return new Footprints(
        byNumber, released.stream().map(Commit::asPullRequest).toList(), withFragment);
  }

  private void load(Git git, List<Commit> commits) {
    Set<Long> ids = new HashSet<>();
    commits.forEach(commit -> ids.add(commit.id));
    byCommit.keySet().retainAll(ids);
    ids.removeAll(byCommit.keySet());
    if (ids.isEmpty()) {
      return;
    }
    ids.forEach(id -> byCommit.put(id, UNKNOWN));
    try {
      ChangedPaths.read(git, ids, (id, changes) -> byCommit.put(id, readingOf(changes)));
    } catch (IOException ignored) {
      // A treeless clone cannot tell. Its pull requests are judged by their titles.
    }
  }

  private Reading readingOf(List<ChangedPaths.Change> changes) {
    List<String> fragments = new ArrayList<>();
    List<String> inPackage = new ArrayList<>();
    boolean editsChangelog = false;
    for (ChangedPaths.Change change : changes) {
      String path = change.path();
      if (path.equals(changelog)) {
        editsChangelog = true;
      } else if (change.added() && Fragments.isFragment(path)) {
        fragments.add(path);
      } else if (path.startsWith(packageFolder)) {
        inPackage.add(path.substring(packageFolder.length()));
      }
    }
    boolean onlyNotes = inPackage.isEmpty();
    return new Reading(
        new Footprint(
            !onlyNotes || editsChangelog || packageFolder.isEmpty(),
            onlyNotes ? Chore.RELEASING : ChorePaths.of(inPackage),
            !onlyNotes && (editsChangelog || !fragments.isEmpty())),
        fragments);
  }
}
