package changelogls.workspace;

import changelogls.assist.OpenChangelog;
import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.index.Summary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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

    /** A source of facts has begun or ended a load that takes a while. */
    void loading(String source, boolean began);

    void warn(String message);
  }

  private final Listener listener;
  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Set<Document> unpublished = new LinkedHashSet<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Index index = new Index();
  private final Background background;
  private final PeopleCache people = new PeopleCache();
  private volatile Projects projects = new Projects(Settings.DEFAULTS);
  private volatile FactAccess factAccess = new FactAccess(true, null, Map.of());
  private boolean diskLookDue;

  public Workspace(Listener listener) {
    this.listener = listener;
    this.background = new Background(this, listener, index);
  }

  /** Sets the editor's settings, which each project's own file is laid over. */
  public synchronized void configure(Settings settings, FactAccess access) {
    factAccess = access;
    projects = new Projects(settings);
    documents.values().forEach(document -> move(document, projectOf(document.location)));
    diskLookDue |= !documents.isEmpty();
  }

  public synchronized void changeFolders(List<Path> added, List<Path> removed) {
    removed.forEach(folders::remove);
    folders.addAll(added);
    diskLookDue |= !folders.isEmpty() || !removed.isEmpty();
  }

  public synchronized @Nullable Path firstFolder() {
    return folders.isEmpty() ? null : folders.iterator().next();
  }

  public synchronized void open(String uri, int version, String text) {
    background.noteActivity();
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
      background.noteActivity();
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

  public synchronized void saved(String uri) {
    Document document = find(uri);
    if (document != null && document.saved()) {
      unpublished.add(document);
    }
    diskLookDue = true;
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

  /** What saving may fix, by the settings that are on disk now, which may forbid a fix. */
  public synchronized @Nullable SaveScope saveScope(String uri) {
    Document document = find(uri);
    if (document != null) {
      move(document, projectOf(document.location));
    }
    return document == null ? null : document.saveScope();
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
      background.noteActivity();
      background.lookAtDisk();
    }
  }

  public OpenChangelog sceneOf(Snapshot snapshot) {
    Supplier<List<Summary>> others = () -> summariesExcept(snapshot.location().key());
    Project project = snapshot.project();
    return new OpenChangelog(
        snapshot.changelog(),
        project.settings(),
        project.sigs(),
        project.facts(),
        snapshot::summary,
        others,
        () -> people.of(others.get()));
  }

  /** Of every changelog in the workspace, as far as they have been read. */
  public List<Summary> summaries() {
    return summariesExcept("");
  }

  public void stop() {
    background.stop();
  }

  Projects projects() {
    return projects;
  }

  FactAccess factAccess() {
    return factAccess;
  }

  synchronized Map<Document, Snapshot> openChangelogs() {
    Map<Document, Snapshot> open = new LinkedHashMap<>();
    for (Document document : documents.values()) {
      Snapshot snapshot = document.snapshot();
      if (snapshot != null) {
        open.put(document, snapshot);
      }
    }
    return open;
  }

  synchronized Set<Path> openFiles() {
    return documents.values().stream()
        .map(document -> document.location.path())
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  /** Each with the depth to search it to. */
  synchronized Map<Path, Integer> foldersToIndex() {
    Map<Path, Integer> depths = new LinkedHashMap<>();
    folders.forEach(folder -> depths.put(folder, Integer.MAX_VALUE));
    for (Document document : openChangelogs().keySet()) {
      Path folder = document.location.folder();
      if (folder != null && rootOf(folder) == null) {
        // A changelog outside the workspace brings those beside it, and no more.
        depths.put(folder, 1);
      }
    }
    return depths;
  }

  synchronized void learn(Document document, Facts facts) {
    if (isOpen(document)) {
      document.moveTo(document.project().with(facts));
      unpublished.add(document);
      publish();
    }
  }

  /** Reads the settings files again, outside the lock, so that no keystroke waits for them. */
  void refreshProjects() {
    List<Document> open;
    Projects used;
    synchronized (this) {
      open = List.copyOf(documents.values());
      used = projects;
    }
    List<Project> current = open.stream().map(document -> projectOf(document.location)).toList();
    synchronized (this) {
      for (int i = 0; i < open.size() && used.equals(projects); i++) {
        if (isOpen(open.get(i))) {
          move(open.get(i), current.get(i));
        }
      }
      listener.problems(
          current.stream().flatMap(project -> project.problems().stream()).distinct().toList());
      publish();
    }
  }

  private boolean isOpen(Document document) {
    return document.equals(documents.get(document.location.key()));
  }

  private List<Summary> summariesExcept(String key) {
    List<Summary> summaries = new ArrayList<>();
    for (Snapshot open : openChangelogs().values()) {
      // Without a path it is a copy, such as the old side of a diff.
      if (open.location().path() != null && !open.location().key().equals(key)) {
        summaries.add(open.summary());
      }
    }
    summaries.addAll(index.summaries(openFiles()));
    return summaries;
  }

  private @Nullable Document find(String uri) {
    return documents.get(Location.of(uri).key());
  }

  private Project projectOf(Location location) {
    Path folder = location.folder();
    return folder == null
        ? projects.nowhere(location.uri().startsWith("file:"))
        : projects.in(folder, rootOf(folder));
  }

  /** The workspace folder that holds {@code folder}. */
  private synchronized @Nullable Path rootOf(Path folder) {
    for (Path root : folders) {
      if (folder.startsWith(root)) {
        return root;
      }
    }
    return null;
  }

  private void move(Document document, Project project) {
    if (!project.sameAs(document.project())) {
      boolean wasChangelog = document.isChangelog();
      document.moveTo(project.with(document.project().facts()));
      if (wasChangelog || document.isChangelog()) {
        unpublished.add(document);
      }
    }
  }
}
