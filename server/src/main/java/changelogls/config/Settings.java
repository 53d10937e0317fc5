package changelogls.config;

import changelogls.maps.MapNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings that hold for one file.
 *
 * @param rules the severities that differ from the rules' own
 * @param repository a URL or {@code owner/name}
 * @param git whether to read facts from the git history
 * @param mistaken whether a settings file has a mistake. It may have been meant to turn a fix off,
 *     so nothing is fixed automatically until it is mended
 */
public record Settings(
    Map<String, Severity> rules,
    List<Glob> include,
    List<Glob> exclude,
    @Nullable String repository,
    @Nullable Path sigs,
    FixOnSave fixOnSave,
    boolean git,
    boolean mistaken) {

  public static final Settings DEFAULTS =
      new Settings(Map.of(), List.of(), List.of(), null, null, FixOnSave.ACTIVE, true, false);

  public Settings asMistaken() {
    return new Settings(rules, include, exclude, repository, sigs, fixOnSave, git, true);
  }

  /** Whether a file is one to work on, by its name or by {@code include}, and not excluded. */
  public boolean isChangelog(Path file) {
    return (ChangelogNames.matches(file) || matchesAny(include, file)) && !excludes(file);
  }

  /** Whether a file is a Kubernetes release-notes map, and not excluded. */
  public boolean isMap(Path file) {
    return MapNames.notesFolderOf(file) != null && !excludes(file);
  }

  public boolean excludes(Path path) {
    return matchesAny(exclude, path);
  }

  private static boolean matchesAny(List<Glob> globs, Path path) {
    for (Glob glob : globs) {
      if (glob.matches(path)) {
        return true;
      }
    }
    return false;
  }
}
