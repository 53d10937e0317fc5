package changelogls.cli;

import changelogls.config.Settings;
import changelogls.workspace.FolderSearch;
import changelogls.workspace.Project;
import changelogls.workspace.Projects;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The changelogs that a command's paths stand for. */
final class Inputs {
  static final String STANDARD_INPUT = "-";

  private final Console console;
  private final Projects projects = new Projects(Settings.DEFAULTS);
  private final Map<String, Input> found = new LinkedHashMap<>();
  private boolean failed;

  /** A folder is searched, and a named file is always taken. No path means the current folder. */
  Inputs(List<String> paths, Console console) {
    this.console = console;
    for (String path : paths.isEmpty() ? List.of(".") : paths) {
      try {
        add(path);
      } catch (InvalidPathException e) {
        fail(path + ": " + e.getReason());
      }
    }
    found.values().stream()
        .flatMap(input -> input.project().problems().stream())
        .distinct()
        .forEach(problem -> fail(problem.describe()));
  }

  List<Input> list() {
    return List.copyOf(found.values());
  }

  /** Whether anything could not be done, which the exit code must tell. */
  boolean failed() {
    return failed;
  }

  void fail(Input input, IOException failure) {
    fail(input.name() + ": " + TextFiles.reason(failure));
  }

  private void fail(String message) {
    failed = true;
    console.complain(message);
  }

  private void add(String name) {
    if (name.equals(STANDARD_INPUT)) {
      found.put(name, new Input(name, null, projects.in(console.folder(), console.folder(), null)));
      return;
    }
    Path given = Path.of(name);
    Path path = console.folder().resolve(given).normalize();
    if (!Files.isDirectory(path)) {
      add(name, path, Objects.requireNonNull(path.getParent()), null);
      return;
    }
    FolderSearch search = FolderSearch.of(path, Integer.MAX_VALUE, projects);
    search.failures().forEach((folder, failure) -> fail(folder + ": " + TextFiles.reason(failure)));
    for (Path file : search.changelogs()) {
      add(
          given.resolve(path.relativize(file)).normalize().toString(),
          file,
          path,
          search.sigsFile());
    }
    if (search.changelogs().isEmpty()) {
      console.complain(name + ": no changelog found");
    }
  }

  private void add(String name, Path file, Path root, @Nullable Path sigsElsewhere) {
    Path top = file.startsWith(console.folder()) ? console.folder() : root;
    Project project = projects.in(Objects.requireNonNull(file.getParent()), top, sigsElsewhere);
    found.putIfAbsent(identity(file), new Input(name, file, project));
  }

  /** One file is taken once, whatever links lead to it. */
  private static String identity(Path file) {
    try {
      return file.toRealPath().toString();
    } catch (IOException e) {
      return file.toString();
    }
  }
}
