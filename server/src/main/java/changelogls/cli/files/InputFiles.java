package changelogls.cli.files;

import changelogls.cli.terminal.Console;
import changelogls.config.ChangelogNames;
import changelogls.config.Settings;
import changelogls.maps.MapNames;
import changelogls.workspace.TextFiles;
import changelogls.workspace.project.FolderSearch;
import changelogls.workspace.project.Project;
import changelogls.workspace.project.Projects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The changelogs that a command's paths stand for. */
public final class InputFiles {
  public static final String STANDARD_INPUT = "-";

  private final Console console;
  private final Projects projects = new Projects(Settings.DEFAULTS);
  private final Map<Object, InputFile> found = new LinkedHashMap<>();
  private final Map<Object, InputFile> maps = new LinkedHashMap<>();
  private final Map<Path, Project> mapProjects = new HashMap<>();
  private final boolean takesMaps;
  private final boolean onlyChangelogs;
  private boolean failed;

  /** A folder is searched, and a named file is always taken. No path means the current folder. */
  public InputFiles(List<String> paths, Console console) {
    this(paths, false, console);
  }

  /**
   * @param onlyChangelogs whether a named file is passed over if its name and the settings do not
   *     make it a changelog
   */
  public InputFiles(List<String> paths, boolean onlyChangelogs, Console console) {
    this(paths, onlyChangelogs, false, console);
  }

  /** Also takes Kubernetes release-notes maps. */
  public static InputFiles toCheck(List<String> paths, boolean onlyChangelogs, Console console) {
    return new InputFiles(paths, onlyChangelogs, true, console);
  }

  private InputFiles(
      List<String> paths, boolean onlyChangelogs, boolean takesMaps, Console console) {
    this.takesMaps = takesMaps;
    this.console = console;
    this.onlyChangelogs = onlyChangelogs;
    for (String path : paths.isEmpty() ? List.of(".") : paths) {
      try {
        add(path);
      } catch (InvalidPathException e) {
        boolean undecoded = path.contains("\uFFFD");
        fail(path + ": " + (undecoded ? "this name needs a UTF-8 locale" : e.getReason()));
      } catch (IOException e) {
        fail(path + ": " + TextFiles.reason(e));
      }
    }
    withMaps().stream()
        .flatMap(input -> input.project().problems().stream())
        .distinct()
        .forEach(problem -> fail(problem.describe()));
  }

  public List<InputFile> list() {
    return List.copyOf(found.values());
  }

  /** The changelogs, and then the maps. */
  public List<InputFile> withMaps() {
    List<InputFile> all = new ArrayList<>(found.values());
    all.addAll(maps.values());
    return all;
  }

  /** Whether anything could not be done, which the exit code must tell. */
  public boolean failed() {
    return failed;
  }

  public void fail(InputFile input, IOException failure) {
    fail(input.name() + ": " + TextFiles.reason(failure));
  }

  public void fail(String message) {
    failed = true;
    console.complain(message);
  }

  private void add(String name) throws IOException {
    if (name.isEmpty()) {
      // An unset shell variable must not come to mean the whole folder.
      fail("an empty path names no file");
      return;
    }
    if (name.equals(STANDARD_INPUT)) {
      found.put(
          name, new InputFile(name, null, projects.in(console.folder(), console.folder()), true));
      return;
    }
    Path given = Path.of(name);
    Path path = withoutDots(console.folder().resolve(given));
    if (!Files.isDirectory(path)) {
      Path folder = Objects.requireNonNull(path.getParent());
      if (takesMaps && MapNames.notesFolderOf(path) != null) {
        if (!onlyChangelogs || projects.settingsIn(folder).isMap(path)) {
          addMap(name, path, null);
        }
        return;
      }
      if (onlyChangelogs && !projects.settingsIn(folder).isChangelog(path)) {
        return;
      }
      if (ChangelogNames.isOtherMarkup(name)) {
        fail(name + ": this file is not Markdown, and only Markdown changelogs can be read");
      } else {
        add(name, path, null);
      }
      return;
    }
    FolderSearch search = FolderSearch.of(path, Integer.MAX_VALUE, projects);
    search
        .failures()
        .forEach((folder, why) -> fail(nameOf(folder, path, given) + ": " + TextFiles.reason(why)));
    for (Path file : search.changelogs()) {
      add(nameOf(file, path, given), file, path);
    }
    List<Path> mapFiles = takesMaps ? search.maps() : List.of();
    for (Path file : mapFiles) {
      addMap(nameOf(file, path, given), file, path);
    }
    if (search.changelogs().isEmpty() && mapFiles.isEmpty()) {
      console.complain(name + ": no changelog found");
    }
  }

  private void add(String name, Path file, @Nullable Path root) {
    Project project = projectOf(file, root);
    found.putIfAbsent(
        TextFiles.identity(file),
        new InputFile(name, file, project, root == null && !onlyChangelogs));
  }

  private void addMap(String name, Path file, @Nullable Path root) {
    // A folder has hundreds of maps, so its settings are looked for once.
    Project project =
        mapProjects.computeIfAbsent(file.getParent(), folder -> projectOf(file, root));
    maps.putIfAbsent(TextFiles.identity(file), new InputFile(name, file, project, false));
  }

  private Project projectOf(Path file, @Nullable Path root) {
    Path top = file.startsWith(console.folder()) ? console.folder() : root;
    return projects.in(Objects.requireNonNull(file.getParent()), top);
  }

  private static String nameOf(Path found, Path root, Path rootAsGiven) {
    Path name = rootAsGiven.resolve(root.relativize(found)).normalize();
    return (name.toString().isEmpty() ? rootAsGiven : name).toString();
  }

  /** After a link, {@code ..} leads to the parent of its target, which only the disk can tell. */
  private static Path withoutDots(Path absolute) throws IOException {
    Path path = Objects.requireNonNull(absolute.getRoot());
    for (Path part : absolute) {
      boolean leavesLink = part.toString().equals("..") && Files.isSymbolicLink(path);
      path = (leavesLink ? path.toRealPath() : path).resolve(part).normalize();
    }
    return path;
  }
}
