package changelogls.workspace.project;

import changelogls.config.Settings;
import changelogls.workspace.document.DocumentLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/** The workspace's folders, and the settings that hold in them. */
public final class Folders {
  private final Set<Path> roots = new CopyOnWriteArraySet<>();
  private volatile Projects projects = new Projects(Settings.DEFAULTS);

  public void change(List<Path> added, List<Path> removed) {
    removed.forEach(roots::remove);
    roots.addAll(added);
  }

  /** Sets the editor's settings, which each project's own file is laid over. */
  public void configure(Settings settings) {
    projects = new Projects(settings);
  }

  public List<Path> roots() {
    return List.copyOf(roots);
  }

  /** Another object each time that the editor's settings change. */
  public Projects projects() {
    return projects;
  }

  /** Looks at the disk. */
  public Project projectOf(DocumentLocation location) {
    Path folder = location.folder();
    return folder == null
        ? projects.nowhere(location.uri().startsWith("file:"))
        : projects.in(folder, rootOf(folder));
  }

  /** The workspace folder that holds {@code path}. */
  public @Nullable Path rootOf(Path path) {
    for (Path root : roots) {
      if (path.startsWith(root)) {
        return root;
      }
    }
    return null;
  }
}
