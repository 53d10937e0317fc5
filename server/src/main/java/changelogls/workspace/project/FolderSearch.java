package changelogls.workspace.project;

import changelogls.config.Settings;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The changelogs below a folder. Links to folders are not followed, nor links that leave it. */
public final class FolderSearch extends SimpleFileVisitor<Path> {
  /** Other people's code, and build output. */
  private static final Set<String> SKIPPED =
      Set.of(
          "node_modules",
          "vendor",
          "third_party",
          "bower_components",
          "site-packages",
          "venv",
          "target",
          "_output",
          "Pods",
          "__pycache__");

  /** Folders whose name starts with a dot are skipped too, except these. */
  private static final Set<String> HIDDEN_BUT_OWN = Set.of(".github", ".gitlab");

  private final Path root;
  private final Projects projects;
  private final Map<Path, Settings> settingsByFolder = new HashMap<>();
  private final List<Path> changelogs = new ArrayList<>();
  private final List<Path> maps = new ArrayList<>();
  private final Map<Path, IOException> failures = new TreeMap<>();

  private FolderSearch(Path root, Projects projects) {
    this.root = root;
    this.projects = projects;
  }

  /**
   * Searches a folder.
   *
   * @param root absolute
   * @param depth 1 for the folder's own files alone
   */
  public static FolderSearch of(Path root, int depth, Projects projects) {
    FolderSearch search = new FolderSearch(root, projects);
    try {
      // The dot lets the walk enter a root that is itself a link.
      Files.walkFileTree(root.resolve("."), Set.of(), depth, search);
    } catch (IOException e) {
      search.failures.put(root, e);
    }
    Collections.sort(search.changelogs);
    Collections.sort(search.maps);
    return search;
  }

  /** Whether a search would find this file. It looks at no other. */
  public static boolean finds(Path file, Path root, int depth, Projects projects) {
    int names = file.getNameCount();
    if (!file.startsWith(root) || names - root.getNameCount() > depth) {
      return false;
    }
    for (int i = root.getNameCount(); i < names - 1; i++) {
      if (skips(file.getName(i).toString())) {
        return false;
      }
    }
    FolderSearch search = new FolderSearch(root, projects);
    try {
      search.visitFile(
          file, Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
    } catch (IOException e) {
      return false;
    }
    return !search.changelogs.isEmpty();
  }

  public List<Path> changelogs() {
    return changelogs;
  }

  /** The Kubernetes release-notes maps. */
  public List<Path> maps() {
    return maps;
  }

  /** The folders that could not be read. */
  public Map<Path, IOException> failures() {
    return failures;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isSkipped(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path visited, BasicFileAttributes attributes) {
    Path file = visited.normalize();
    Settings settings = settingsFor(file);
    boolean isMap = settings.isMap(file);
    if ((isMap || settings.isChangelog(file)) && isOwnFile(file, attributes)) {
      (isMap ? maps : changelogs).add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path visited, IOException failure) {
    // The walk opens a folder before it asks whether to enter it.
    Path path = visited.normalize();
    if (!isSkipped(visited) && !settingsFor(path).excludes(path)) {
      failures.put(path, failure);
    }
    return FileVisitResult.CONTINUE;
  }

  private static boolean isSkipped(Path folder) {
    return skips(String.valueOf(folder.getFileName()));
  }

  static boolean skips(String name) {
    boolean hidden = name.startsWith(".") && !name.equals(".") && !HIDDEN_BUT_OWN.contains(name);
    return hidden || SKIPPED.contains(name);
  }

  private Settings settingsFor(Path path) {
    Path folder = Objects.requireNonNullElse(path.getParent(), path);
    return settingsByFolder.computeIfAbsent(folder, projects::settingsIn);
  }

  private boolean isOwnFile(Path file, BasicFileAttributes attributes) {
    try {
      return attributes.isRegularFile()
          || (attributes.isSymbolicLink()
              && Files.isRegularFile(file)
              && file.toRealPath().startsWith(root.toRealPath()));
    } catch (IOException e) {
      return false;
    }
  }
}
