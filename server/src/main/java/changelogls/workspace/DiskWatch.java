package changelogls.workspace;

import changelogls.config.Settings;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.loading.FactSource;
import changelogls.facts.loading.FactsListener;
import changelogls.facts.loading.FactsLoader;
import changelogls.facts.loading.FactsWatch;
import changelogls.maps.MapNames;
import changelogls.model.Changelog;
import changelogls.workspace.document.Document;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.DocumentVersion;
import changelogls.workspace.document.Documents;
import changelogls.workspace.document.MapVersion;
import changelogls.workspace.document.Snapshot;
import changelogls.workspace.project.FactAccess;
import changelogls.workspace.project.FactRequests;
import changelogls.workspace.project.Folders;
import changelogls.workspace.project.Project;
import changelogls.workspace.project.Projects;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the settings and facts of the open documents in step with the disk. Neovim and Helix send
 * no file events, so it looks by itself. While nothing changes, it only asks for files' times.
 */
final class DiskWatch {
  /** How long a commit made in a terminal may take to show. */
  private static final long PAUSE_MILLIS = 1500;

  private final Documents documents;
  private final Drafts drafts;
  private final Folders folders;
  private final Checker checker;
  private final Workspace.Listener listener;
  private final Runnable whenSettingsChange;
  private final Scheduler.Job job;
  private final AtomicBoolean retry = new AtomicBoolean();
  private volatile FactAccess access = new FactAccess(true, null, Map.of());

  // Only the job touches these.
  private final Map<Document, Followed> followed = new HashMap<>();
  private @Nullable FactsLoader loader;

  DiskWatch(
      Documents documents,
      Drafts drafts,
      Folders folders,
      Checker checker,
      Workspace.Listener listener,
      Scheduler scheduler,
      Runnable whenSettingsChange) {
    this.documents = documents;
    this.drafts = drafts;
    this.folders = folders;
    this.checker = checker;
    this.listener = listener;
    this.whenSettingsChange = whenSettingsChange;
    this.job = scheduler.job("settings and facts", this::look);
  }

  void allow(FactAccess newAccess) {
    access = newAccess;
  }

  FactAccess access() {
    return access;
  }

  /** Looks soon, and tries once more what could not be loaded. */
  void lookSoon() {
    retry.set(true);
    job.request();
    job.repeatEvery(PAUSE_MILLIS);
  }

  private void look() {
    followSettings();
    Map<Document, DocumentVersion> open = new LinkedHashMap<>(documents.changelogFiles());
    for (Document document : documents.all()) {
      if (document.current() instanceof MapVersion map) {
        open.put(document, map);
      }
    }
    for (Followed changelog : List.copyOf(followed.values())) {
      if (!open.containsKey(changelog.document)) {
        followed.remove(changelog.document);
        changelog.watch.close();
      }
    }
    boolean retryFailed = retry.getAndSet(false);
    Map<FactSource.Watched, String> stamps = new HashMap<>();
    open.forEach(
        (document, snapshot) -> {
          Followed changelog = followed.computeIfAbsent(document, Followed::new);
          if (retryFailed && changelog.watch.hasFailed()) {
            changelog.watch.refresh();
          }
          changelog.ask(snapshot);
          changelog.watch.refreshChanged(stamps);
        });
  }

  private void followSettings() {
    Projects used = folders.projects();
    Map<Object, Project> byFolder = new HashMap<>();
    Set<Project.Problem> problems = new LinkedHashSet<>();
    for (Document document : documents.all()) {
      DocumentLocation location = document.location;
      Project project =
          byFolder.computeIfAbsent(
              Objects.requireNonNullElse(location.folder(), location),
              folder -> folders.projectOf(location));
      problems.addAll(project.problems());
      if (document.moveTo(project, () -> used.equals(folders.projects()))) {
        checker.publish(document);
        whenSettingsChange.run();
      }
    }
    listener.problems(List.copyOf(problems));
  }

  private FactsLoader loader() {
    if (loader == null) {
      loader = new FactsLoader(drafts.reader);
    }
    return loader;
  }

  /** The facts of one open changelog or map. */
  private final class Followed implements FactsListener {
    private final Document document;
    private final FactsWatch watch = loader().watch(this);
    private @Nullable DocumentVersion askedFor;
    private @Nullable FactAccess askedWith;

    Followed(Document document) {
      this.document = document;
    }

    void ask(DocumentVersion version) {
      FactAccess allowed = access;
      if (!version.equals(askedFor) || !allowed.equals(askedWith)) {
        askedFor = version;
        askedWith = allowed;
        Path file = Objects.requireNonNull(version.location().path());
        watch.update(
            version instanceof Snapshot snapshot
                ? FactRequests.of(
                    file, snapshot.changelog(), snapshot.project().settings(), allowed)
                : requestForMap(file));
      }
    }

    /** A map gets the JSON of the draft that it belongs to, and no other facts. */
    private FactRequest requestForMap(Path file) {
      Path draft = Objects.requireNonNull(MapNames.notesFolderOf(file)).resolve(MapNames.DRAFT);
      FactAccess diskOnly = new FactAccess(false, null, Map.of());
      return FactRequests.of(draft, Changelog.parse(""), Settings.DEFAULTS, diskOnly);
    }

    @Override
    public void factsChanged(Facts facts) {
      document.learn(facts);
      checker.publish(document);
    }

    @Override
    public void loading(String source, boolean began) {
      listener.loading(source, began);
    }

    @Override
    public void failed(String message) {
      listener.warn(message);
    }
  }
}
