package changelogls.workspace;

import changelogls.config.Mistake;
import changelogls.config.Settings;
import changelogls.config.SettingsReader;
import changelogls.facts.sigs.Sigs;
import changelogls.facts.sigs.SigsYaml;
import changelogls.lint.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the settings and the {@code sigs.yaml} for a file. It looks at the disk each time, and
 * returns the same values for as long as those files are unchanged.
 */
public final class Projects {
  public static final String SETTINGS_FILE = ".changelog-ls.json";

  private record Loaded<T>(String stamp, T value, List<Project.Problem> problems) {}

  private final Settings base;
  private final Map<Path, Loaded<Settings>> settingsFiles = new ConcurrentHashMap<>();
  private final Map<Path, Loaded<Sigs>> sigsFiles = new ConcurrentHashMap<>();

  /** Each settings file is laid over {@code base}. */
  public Projects(Settings base) {
    this.base = base;
  }

  /** For text that lies in no folder. */
  Project nowhere() {
    return of(new Loaded<>("", base, List.of()), base.sigs());
  }

  /**
   * The project of the changelogs in a folder.
   *
   * @param folder absolute
   * @param top the highest folder in which a {@code sigs.yaml} counts, outside a git repository
   * @param sigsElsewhere a {@code sigs.yaml} to take if none lies in or above the folder
   */
  public Project in(Path folder, Path top, @Nullable Path sigsElsewhere) {
    Loaded<Settings> settings = loadSettings(folder);
    Path sigs = settings.value.sigs();
    sigs = sigs != null ? sigs : nearestSigs(folder, top);
    return of(settings, sigs != null ? sigs : sigsElsewhere);
  }

  public Settings settingsIn(Path folder) {
    return loadSettings(folder).value;
  }

  private Project of(Loaded<Settings> settings, @Nullable Path sigsFile) {
    String stamp = sigsFile == null ? null : Stamp.of(sigsFile);
    if (sigsFile == null || stamp == null) {
      return new Project(settings.value, Sigs.BUILT_IN, settings.problems);
    }
    Loaded<Sigs> sigs = cached(sigsFiles, sigsFile, stamp, () -> readSigs(sigsFile, stamp));
    List<Project.Problem> problems = new ArrayList<>(settings.problems);
    problems.addAll(sigs.problems);
    return new Project(settings.value, sigs.value, problems);
  }

  private Loaded<Settings> loadSettings(Path folder) {
    for (Path above = folder; above != null; above = above.getParent()) {
      Path file = above.resolve(SETTINGS_FILE);
      Path home = above;
      String stamp = Stamp.of(file);
      if (stamp != null) {
        return cached(settingsFiles, file, stamp, () -> readSettings(file, home, stamp));
      }
    }
    return new Loaded<>("", base, List.of());
  }

  private Loaded<Settings> readSettings(Path file, Path home, String stamp) {
    try {
      SettingsReader.Result result =
          SettingsReader.ofFile(TextFiles.read(file), home, base, Rules.names());
      return new Loaded<>(
          stamp,
          result.settings(),
          result.mistakes().stream().map(mistake -> new Project.Problem(file, mistake)).toList());
    } catch (IOException e) {
      return new Loaded<>(stamp, base.asMistaken(), unreadable(file, TextFiles.reason(e)));
    }
  }

  private static Loaded<Sigs> readSigs(Path file, String stamp) {
    try {
      return new Loaded<>(stamp, SigsYaml.parse(TextFiles.read(file)), List.of());
    } catch (IOException e) {
      return new Loaded<>(stamp, Sigs.BUILT_IN, unreadable(file, TextFiles.reason(e)));
    } catch (IllegalArgumentException e) {
      return new Loaded<>(stamp, Sigs.BUILT_IN, unreadable(file, String.valueOf(e.getMessage())));
    }
  }

  private static List<Project.Problem> unreadable(Path file, String reason) {
    return List.of(
        new Project.Problem(
            file, new Mistake(0, 0, 0, "This file cannot be used: " + reason + ".")));
  }

  private static @Nullable Path nearestSigs(Path folder, Path top) {
    Path nearest = null;
    boolean inside = true;
    for (Path above = folder; above != null; above = above.getParent()) {
      Path file = above.resolve(SigsYaml.FILE_NAME);
      nearest = nearest == null && Files.isRegularFile(file) ? file : nearest;
      if ((nearest != null && inside) || Files.exists(above.resolve(".git"))) {
        return nearest;
      }
      inside &= !above.equals(top);
    }
    return null;
  }

  private static <T> Loaded<T> cached(
      Map<Path, Loaded<T>> cache, Path file, String stamp, Supplier<Loaded<T>> load) {
    return cache.compute(
        file, (key, known) -> known != null && known.stamp.equals(stamp) ? known : load.get());
  }
}
