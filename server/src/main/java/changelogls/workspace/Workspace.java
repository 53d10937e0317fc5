package changelogls.workspace;

import changelogls.assist.OpenChangelog;
import changelogls.config.Settings;
import changelogls.facts.sigs.SigsYaml;
import changelogls.index.People;
import changelogls.index.Summary;
import changelogls.lint.Cache;
import changelogls.lint.Finding;
import changelogls.text.Edit;
import changelogls.workspace.document.Document;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.DocumentVersion;
import changelogls.workspace.document.Documents;
import changelogls.workspace.document.Snapshot;
import changelogls.workspace.document.TextChange;
import changelogls.workspace.project.FactAccess;
import changelogls.workspace.project.Folders;
import changelogls.workspace.project.Project;
import changelogls.workspace.project.Projects;
import changelogls.workspace.saving.SaveScope;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes what the editor reports, and hands each event to the parts that it concerns. Events and
 * {@link #publish} come from one thread, in the editor's order. Any thread may ask for a version.
 */
public final class Workspace {
  /** Told of results. For each document they come in the order of its versions. */
  public interface Listener {
    void checked(DocumentVersion version, List<Finding> findings);

    /** A file that had findings has none to show: it was closed, or is a changelog no longer. */
    void cleared(DocumentLocation location);

    /** All the mistakes in the settings files that open documents use. */
    void problems(List<Project.Problem> problems);

    /** A source of facts has begun or ended a load that takes a while. */
    void loading(String source, boolean began);

    void warn(String message);
  }

  private final Documents documents = new Documents();
  private final Folders folders = new Folders();
  private final Drafts drafts = new Drafts(documents);
  private final Cache cache = new Cache();
  private final Set<Document> unpublished = new LinkedHashSet<>();
  private final Scheduler scheduler;
  private final Checker checker;
  private final SummaryIndex index;
  private final DiskWatch disk;

  public Workspace(Listener listener, Scheduler scheduler) {
    this.scheduler = scheduler;
    this.checker = new Checker(listener);
    this.index = new SummaryIndex(documents, folders, scheduler);
    this.disk =
        new DiskWatch(documents, drafts, folders, checker, listener, scheduler, index::searchAgain);
  }

  /** Sets the editor's settings, which each project's own file is laid over. */
  public void configure(Settings settings, FactAccess access) {
    folders.configure(settings);
    documents.all().forEach(this::readSettings);
    disk.allow(access);
    disk.lookSoon();
    index.searchAgain();
  }

  /** The editor will call {@link #fileChanged}, so the folders need hardly be searched again. */
  public void expectFileEvents() {
    index.expectFileEvents();
  }

  /** The edit that redoes git's merge of a conflicted file by entry. This runs git, and waits. */
  public @Nullable Edit mergeByEntry(Snapshot snapshot) {
    return mayRunGit(snapshot) ? MergeByEntry.edit(snapshot) : null;
  }

  public boolean mayRunGit(Snapshot snapshot) {
    return disk.access().optionsFor(snapshot.project().settings()).git();
  }

  public Drafts drafts() {
    return drafts;
  }

  public void changeFolders(List<Path> added, List<Path> removed) {
    folders.change(added, removed);
    index.searchAgain();
  }

  public @Nullable Path firstFolder() {
    List<Path> roots = folders.roots();
    return roots.isEmpty() ? null : roots.get(0);
  }

  public void open(String uri, int version, String text) {
    scheduler.noteActivity();
    close(uri);
    DocumentLocation location = DocumentLocation.of(uri);
    Document document = new Document(location, version, text, folders.projectOf(location));
    documents.add(document);
    unpublished.add(document);
    lookAt(location);
  }

  public void change(String uri, int version, List<TextChange> changes) {
    Document document = documents.find(uri);
    if (document != null) {
      scheduler.noteActivity();
      document.change(version, changes);
      unpublished.add(document);
    }
  }

  public void saved(String uri) {
    Document document = documents.find(uri);
    if (document != null && document.saved()) {
      unpublished.add(document);
    }
    fileChanged(uri);
  }

  public void close(String uri) {
    Document document = documents.remove(uri);
    if (document != null) {
      document.close();
      unpublished.remove(document);
      checker.publish(document);
      lookAt(document.location);
    }
  }

  /** A file on disk has been made, written or deleted. */
  public void fileChanged(String uri) {
    DocumentLocation location = DocumentLocation.of(uri);
    if (location.fileName().equals(Projects.SETTINGS_FILE)) {
      index.searchAgain();
    } else if (location.fileName().equals(SigsYaml.FILE_NAME)) {
      folders.projects().searchSigsAgain();
    }
    if (documents.find(uri) == null) {
      lookAt(location);
    } else {
      // For the index, an open file counts as the editor shows it.
      disk.lookSoon();
    }
  }

  /** Checks and publishes the documents that the events since the last call have changed. */
  public void publish() {
    for (Iterator<Document> due = unpublished.iterator(); due.hasNext(); ) {
      Document document = due.next();
      due.remove();
      checker.publish(document);
    }
  }

  /** Null unless the URI is that of an open document whose versions are of this type. */
  public <V extends DocumentVersion> @Nullable V current(String uri, Class<V> type) {
    Document document = documents.find(uri);
    DocumentVersion version = document == null ? null : document.current();
    return type.isInstance(version) ? type.cast(version) : null;
  }

  /** What saving may fix, by the settings that are on disk now, which may forbid a fix. */
  public @Nullable SaveScope saveScope(String uri) {
    Document document = documents.find(uri);
    if (document == null) {
      return null;
    }
    readSettings(document);
    return document.saveScope();
  }

  public OpenChangelog openChangelogOf(Snapshot snapshot) {
    Supplier<List<Summary>> others = () -> index.summariesExcept(snapshot.location());
    Project project = snapshot.project();
    return new OpenChangelog(
        snapshot.changelog(),
        project.settings(),
        project.sigs(),
        project.facts(),
        snapshot::summary,
        others,
        () -> peopleIn(others.get()));
  }

  /** Of every changelog in the workspace, as far as they have been read. */
  public List<Summary> summaries() {
    return index.summariesExcept(null);
  }

  /** The other changelogs stay the same from one keystroke to the next, and so do their people. */
  private People peopleIn(List<Summary> others) {
    return cache.get("people", others, () -> new People(others));
  }

  private void readSettings(Document document) {
    if (document.moveTo(folders.projectOf(document.location), () -> true)) {
      unpublished.add(document);
    }
  }

  private void lookAt(DocumentLocation location) {
    disk.lookSoon();
    if (location.path() != null) {
      index.update(location.path());
    }
  }
}
