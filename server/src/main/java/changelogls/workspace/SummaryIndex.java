package changelogls.workspace;

import changelogls.config.Settings;
import changelogls.facts.FileCache;
import changelogls.index.Summary;
import changelogls.lint.Failures;
import changelogls.model.Changelog;
import changelogls.workspace.document.Document;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.Documents;
import changelogls.workspace.document.Snapshot;
import changelogls.workspace.project.FolderSearch;
import changelogls.workspace.project.Folders;
import changelogls.workspace.project.Projects;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Summaries of the workspace's changelogs. The folders are searched once, and after that only the
 * files that are said to have changed are read again.
 */
final class SummaryIndex {
  /**
   * Without file events, a new changelog is found only by searching again. That is done while the
   * index is in use, for at most 2% of the time: a search of 240,000 files takes 0.8 seconds.
   */
  private static final int PAUSE_PER_SEARCH_TIME = 50;

  private static final long MIN_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);

  /** Editors that send file events send none for the files of a folder that was moved. */
  private static final long MIN_PAUSE_WITH_EVENTS_NANOS = TimeUnit.MINUTES.toNanos(5);

  private final Documents documents;
  private final Folders folders;
  private final Scheduler.Job job;
  private final FileCache<Optional<Summary>> files = new FileCache<>();
  private final Set<Path> changed = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean searchDue = new AtomicBoolean();
  private volatile long minPause = MIN_PAUSE_NANOS;
  private volatile long freshUntil = System.nanoTime() + MIN_PAUSE_NANOS;

  // Only the job touches these. Each folder comes with the depth that it was searched to.
  private Map<Path, Integer> searched = Map.of();
  private final Set<Path> found = new HashSet<>();

  SummaryIndex(Documents documents, Folders folders, Scheduler scheduler) {
    this.documents = documents;
    this.folders = folders;
    this.job = scheduler.job("index", this::refresh);
  }

  void expectFileEvents() {
    minPause = MIN_PAUSE_WITH_EVENTS_NANOS;
  }

  /** The folders or the settings have changed, so other files may be changelogs now. */
  void searchAgain() {
    searchDue.set(true);
    job.request();
  }

  /** A file may have been written, deleted, opened or closed. */
  void update(Path file) {
    changed.add(file);
    job.request();
  }

  /**
   * Of all changelogs but one, as far as they have been read. An open one counts as it is shown.
   */
  List<Summary> summariesExcept(@Nullable DocumentLocation left) {
    if (System.nanoTime() - freshUntil > 0) {
      searchAgain();
    }
    List<Summary> summaries = new ArrayList<>();
    for (Snapshot open : documents.changelogFiles().values()) {
      if (left == null || !open.location().key().equals(left.key())) {
        summaries.add(open.summary());
      }
    }
    Set<Path> open = documents.paths();
    Map<Path, Optional<Summary>> closed = files.known();
    closed.keySet().removeAll(open);
    closed.values().forEach(summary -> summary.ifPresent(summaries::add));
    return summaries;
  }

  private void refresh() {
    Projects projects = folders.projects();
    List<Path> named = new ArrayList<>(changed);
    named.forEach(changed::remove);
    named.removeIf(file -> !found.contains(file) && !isFoundBySearch(file, projects));
    Map<Path, Integer> depths = foldersToSearch();
    if (searchDue.getAndSet(false)) {
      searched = Map.of();
      // Use of the index during this search is no reason for another.
      freshUntil = System.nanoTime() + MIN_PAUSE_WITH_EVENTS_NANOS;
      found.clear();
      long began = System.nanoTime();
      searchNewOnes(depths, projects);
      long ended = System.nanoTime();
      freshUntil = ended + Math.max(minPause, PAUSE_PER_SEARCH_TIME * (ended - began));
    } else if (named.isEmpty() && depths.equals(searched)) {
      return;
    } else {
      searchNewOnes(depths, projects);
    }
    found.addAll(named);
    found.removeIf(file -> !isFoundBySearch(file, projects));
    read(projects);
  }

  private Map<Path, Integer> foldersToSearch() {
    Map<Path, Integer> depths = new LinkedHashMap<>();
    folders.roots().forEach(root -> depths.put(root, Integer.MAX_VALUE));
    for (Document document : documents.changelogFiles().keySet()) {
      Path folder = document.location.folder();
      if (folder != null && folders.rootOf(folder) == null) {
        // A changelog outside the workspace brings those beside it, and no more.
        depths.put(folder, 1);
      }
    }
    return depths;
  }

  private void searchNewOnes(Map<Path, Integer> depths, Projects projects) {
    depths.forEach(
        (folder, depth) -> {
          if (!depth.equals(searched.get(folder))) {
            found.addAll(FolderSearch.of(folder, depth, projects).changelogs());
          }
        });
    searched = depths;
  }

  private boolean isFoundBySearch(Path file, Projects projects) {
    return searched.entrySet().stream()
        .anyMatch(folder -> FolderSearch.finds(file, folder.getKey(), folder.getValue(), projects));
  }

  private void read(Projects projects) {
    // One file counts once, whatever links lead to it.
    Map<Path, Path> closed = new LinkedHashMap<>();
    found.stream().sorted().forEach(file -> closed.putIfAbsent(TextFiles.identity(file), file));
    documents.paths().forEach(file -> closed.remove(TextFiles.identity(file)));
    files.keepOnly(Set.copyOf(closed.values()));
    for (Path file : closed.values()) {
      files.get(file, changedFile -> Optional.ofNullable(summarize(changedFile, projects)));
    }
  }

  /** A file that cannot be read is left out in silence; opening it tells why. */
  private static @Nullable Summary summarize(Path file, Projects projects) {
    try {
      DocumentLocation location = DocumentLocation.of(file);
      Settings settings = projects.settingsIn(Objects.requireNonNull(file.getParent()));
      return new Summary.Maker()
          .summarize(
              location.uri(), location.fileName(), Changelog.parse(TextFiles.read(file)), settings);
    } catch (IOException e) {
      return null;
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not index " + file, e);
      return null;
    }
  }
}
