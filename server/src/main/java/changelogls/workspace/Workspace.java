package changelogls.workspace;

import changelogls.assist.Scene;
import changelogls.assist.Summary;
import changelogls.config.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The open documents, and the folders and settings around them. */
public final class Workspace {
  /** Told of results, under the workspace's lock, so that they come in the order of the edits. */
  public interface Listener {
    void checked(Snapshot snapshot);

    /** A file that had findings has none to show: it was closed, or is a changelog no longer. */
    void cleared(Location location);

    void tooLarge(Location location, int version);

    /** All the mistakes in the settings files that open documents use. */
    void problems(List<Project.Problem> problems);
  }

  private static final long SETTINGS_PAUSE_MILLIS = 1000;
  private static final long MIN_INDEX_PAUSE_MILLIS = 1500;

  /** Some editors send no file events, so the disk is searched again, for 2% of the time. */
  private static final int INDEX_PAUSE_FACTOR = 50;

  private final Listener listener;
  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Set<Document> unpublished = new LinkedHashSet<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Index index = new Index();
  private final Repeater indexer = new Repeater("index", this::refreshIndex);
  private final Repeater settingsWatcher = new Repeater("settings", this::refreshProjects);
  private final PeopleCache people = new PeopleCache();
  private volatile Projects projects = new Projects(Settings.DEFAULTS);
  private boolean diskLookDue;

  public Workspace(Listener listener) {
    this.listener = listener;
  }

  /** Sets the editor's settings, which each project's own file is laid over. */
  public synchronized void configure(Settings settings) {
    projects = new Projects(settings);
    documents.values().forEach(document -> move(document, projectOf(document.location)));
    diskLookDue = !documents.isEmpty();
  }

  public synchronized void changeFolders(List<Path> added, List<Path> removed) {
    removed.forEach(folders::remove);
    folders.addAll(added);
    diskLookDue = !documents.isEmpty();
  }

  public synchronized @Nullable Path firstFolder() {
    return folders.isEmpty() ? null : folders.iterator().next();
  }

  public synchronized void open(String uri, int version, String text) {
    Location location = Location.of(uri);
    Document document = new Document(location, version, text, projectOf(location));
    unpublished.remove(documents.put(location.key(), document));
    if (document.isChangelog()) {
      unpublished.add(document);
    }
    diskLookDue = true;
  }

  public synchronized void change(String uri, int version, List<Change> changes) {
    Document document = find(uri);
    if (document != null) {
      document.change(version, changes);
      if (document.snapshot() != null || (document.isTooLarge() && document.isChangelog())) {
        unpublished.add(document);
      }
    }
  }

  public synchronized void close(String uri) {
    Document document = documents.remove(Location.of(uri).key());
    if (document != null && document.isChangelog()) {
      unpublished.remove(document);
      listener.cleared(document.location);
      diskLookDue = true;
    }
  }

  /** Something on disk has changed. */
  public synchronized void filesChanged() {
    diskLookDue = true;
  }

  /** Null unless the URI is that of an open changelog. */
  public synchronized @Nullable Snapshot snapshot(String uri) {
    Document document = find(uri);
    return document == null ? null : document.snapshot();
  }

  /** Publishes what has changed, and only then starts any background work. */
  public synchronized void publish() {
    for (Iterator<Document> due = unpublished.iterator(); due.hasNext(); ) {
      Document document = due.next();
      due.remove();
      Snapshot snapshot = document.snapshot();
      if (snapshot != null) {
        listener.checked(snapshot);
      } else if (document.isTooLarge() && document.isChangelog()) {
        listener.tooLarge(document.location, document.version());
      } else {
        listener.cleared(document.location);
      }
    }
    if (diskLookDue) {
      diskLookDue = false;
      settingsWatcher.nudge();
      indexer.nudge();
    }
  }

  public Scene sceneOf(Snapshot snapshot) {
    Supplier<List<Summary>> others = () -> summariesExcept(snapshot.location().key());
    Project project = snapshot.project();
    return new Scene(
        snapshot.changelog(),
        project.settings(),
        project.sigs(),
        snapshot::summary,
        others,
        () -> people.of(others.get()));
  }

  /** Of every changelog in the workspace, as far as they have been read. */
  public List<Summary> summaries() {
    indexer.nudge();
    return summariesExcept("");
  }

  public void stop() {
    indexer.stop();
    settingsWatcher.stop();
  }

  private List<Summary> summariesExcept(String key) {
    List<Snapshot> open = new ArrayList<>();
    Set<Path> openFiles;
    synchronized (this) {
      openFiles = openFiles();
      for (Document document : documents.values()) {
        Snapshot snapshot = document.snapshot();
        if (snapshot != null && !document.location.key().equals(key)) {
          open.add(snapshot);
        }
      }
    }
    List<Summary> summaries = new ArrayList<>(open.stream().map(Snapshot::summary).toList());
    summaries.addAll(index.summaries(openFiles));
    return summaries;
  }

  private @Nullable Document find(String uri) {
    return documents.get(Location.of(uri).key());
  }

  private Set<Path> openFiles() {
    Set<Path> files = new HashSet<>();
    for (Document document : documents.values()) {
      if (document.location.path() != null) {
        files.add(document.location.path());
      }
    }
    return files;
  }

  private Project projectOf(Location location) {
    Path folder = location.folder();
    return folder == null
        ? projects.nowhere()
        : projects.in(folder, rootOf(folder), index.sigsFile());
  }

  /** The workspace folder that holds {@code folder}, or else that folder itself. */
  private synchronized Path rootOf(Path folder) {
    for (Path root : folders) {
      if (folder.startsWith(root)) {
        return root;
      }
    }
    return folder;
  }

  private void move(Document document, Project project) {
    if (!project.sameAs(document.project())) {
      boolean wasChangelog = document.isChangelog();
      document.moveTo(project);
      if (wasChangelog || document.isChangelog()) {
        unpublished.add(document);
      }
    }
  }

  private long refreshProjects() {
    List<Document> open;
    Projects used;
    synchronized (this) {
      open = List.copyOf(documents.values());
      used = projects;
    }
    // The files are read outside the lock, so no keystroke waits for them.
    List<Project> current = open.stream().map(document -> projectOf(document.location)).toList();
    synchronized (this) {
      for (int i = 0; i < open.size() && used.equals(projects); i++) {
        if (open.get(i).equals(documents.get(open.get(i).location.key()))) {
          move(open.get(i), current.get(i));
        }
      }
      listener.problems(
          current.stream().flatMap(project -> project.problems().stream()).distinct().toList());
      publish();
    }
    return SETTINGS_PAUSE_MILLIS;
  }

  private long refreshIndex() {
    Map<Path, Integer> depths = new LinkedHashMap<>();
    Set<Path> open;
    synchronized (this) {
      open = openFiles();
      folders.forEach(folder -> depths.put(folder, Integer.MAX_VALUE));
      for (Document document : documents.values()) {
        Path folder = document.location.folder();
        if (folder != null && document.snapshot() != null) {
          // A changelog outside the workspace brings those beside it, and no more.
          depths.putIfAbsent(rootOf(folder), 1);
        }
      }
    }
    Path sigsBefore = index.sigsFile();
    long searching = index.refresh(depths, open, projects);
    if (!Objects.equals(sigsBefore, index.sigsFile())) {
      settingsWatcher.nudge();
    }
    return Math.max(MIN_INDEX_PAUSE_MILLIS, INDEX_PAUSE_FACTOR * searching / 1_000_000);
  }
}
