package changelogls.workspace.project;

import changelogls.config.Mistake;
import changelogls.config.Settings;
import changelogls.config.SettingsReader;
import changelogls.facts.FileCache;
import changelogls.facts.sigs.Sigs;
import changelogls.facts.sigs.SigsYaml;
import changelogls.lint.rules.Rules;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the settings and the {@code sigs.yaml} for a file. It looks at the disk each time, and
 * returns the same values for as long as those files are unchanged.
 */
public final class Projects {
  public static final String SETTINGS_FILE = ".changelog-ls.json";

  private record Loaded<T>(T value, List<Project.Problem> problems) {}

  private final Settings base;
  private final Settings cautious;
  private final SigsSearch sigsSearch = new SigsSearch();
  private final FileCache<Loaded<Settings>> settingsFiles = new FileCache<>();
  private final FileCache<Loaded<Sigs>> sigsFiles = new FileCache<>();

  /** Each settings file is laid over {@code base}. */
  public Projects(Settings base) {
    this.base = base;
    this.cautious = base.asMistaken();
  }

  /** For text that lies in no folder, or in one whose settings cannot be reached. */
  Project nowhere(boolean hasUnreadableFolder) {
    return of(new Loaded<>(hasUnreadableFolder ? cautious : base, List.of()), base.sigs());
  }

  /**
   * The project of the changelogs in a folder.
   *
   * @param folder absolute
   * @param top the workspace folder, or the folder that a command works in; null if there is none
   */
  public Project in(Path folder, @Nullable Path top) {
    Loaded<Settings> settings = loadSettings(folder);
    Path sigs = settings.value.sigs();
    return of(settings, sigs != null ? sigs : sigsSearch.find(folder, top));
  }

  public void searchSigsAgain() {
    sigsSearch.forget();
  }

  public Settings settingsIn(Path folder) {
    return loadSettings(folder).value;
  }

  private Project of(Loaded<Settings> settings, @Nullable Path sigsFile) {
    Loaded<Sigs> sigs = sigsFile == null ? null : sigsFiles.get(sigsFile, Projects::readSigs);
    if (sigsFile == null || sigs == null) {
      return new Project(settings.value, Sigs.BUILT_IN, settings.problems);
    }
    List<Project.Problem> problems = new ArrayList<>(settings.problems);
    problems.addAll(sigs.problems);
    // A file of that name that nobody asked for may be about signatures, or signals.
    if (settings.value.sigs() != null
        && sigs.problems.isEmpty()
        && sigs.value.equals(Sigs.BUILT_IN)) {
      problems.addAll(unreadable(sigsFile, SigsYaml.NO_SIGS));
    }
    return new Project(settings.value, sigs.value, problems);
  }

  private Loaded<Settings> loadSettings(Path folder) {
    for (Path above = folder; above != null; above = above.getParent()) {
      Path home = above;
      Loaded<Settings> settings =
          settingsFiles.get(home.resolve(SETTINGS_FILE), file -> readSettings(file, home));
      if (settings != null) {
        return settings;
      }
    }
    return new Loaded<>(base, List.of());
  }

  private Loaded<Settings> readSettings(Path file, Path home) {
    try {
      SettingsReader.ReadSettings result =
          SettingsReader.ofFile(TextFiles.read(file), home, base, Rules.names());
      return new Loaded<>(
          result.settings(),
          result.mistakes().stream().map(mistake -> new Project.Problem(file, mistake)).toList());
    } catch (IOException e) {
      return new Loaded<>(cautious, unreadable(file, TextFiles.reason(e)));
    }
  }

  private static Loaded<Sigs> readSigs(Path file) {
    try {
      return new Loaded<>(SigsYaml.parse(TextFiles.read(file)).orElse(Sigs.BUILT_IN), List.of());
    } catch (IOException e) {
      return new Loaded<>(Sigs.BUILT_IN, unreadable(file, TextFiles.reason(e)));
    } catch (SigsYaml.UnusableException e) {
      return new Loaded<>(Sigs.BUILT_IN, unreadable(file, e.line, String.valueOf(e.getMessage())));
    }
  }

  private static List<Project.Problem> unreadable(Path file, String reason) {
    return unreadable(file, 0, reason);
  }

  private static List<Project.Problem> unreadable(Path file, int line, String reason) {
    return List.of(
        new Project.Problem(
            file, new Mistake(line, 0, 0, "This file cannot be used: " + reason + ".")));
  }
}
