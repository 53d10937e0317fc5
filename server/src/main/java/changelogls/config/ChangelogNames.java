package changelogls.config;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** The file names that mark a changelog. */
public final class ChangelogNames {
  private static final Set<String> WHOLE_NAMES =
      Set.of("changes.md", "history.md", "news.md", "release.md", "releases.md");
  private static final Set<String> FOLDERS = Set.of("changelog", "changelogs");

  private ChangelogNames() {}

  public static boolean matches(Path file) {
    Path folder = file.getParent();
    return matches(nameOf(file), folder == null ? "" : nameOf(folder));
  }

  public static boolean matches(String fileName, String folderName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return name.endsWith(".md")
        && (name.contains("changelog")
            || name.replace('_', '-').contains("release-notes")
            || WHOLE_NAMES.contains(name)
            || (FOLDERS.contains(folderName.toLowerCase(Locale.ROOT))
                && !name.equals("readme.md")));
  }

  private static String nameOf(Path path) {
    Path name = path.getFileName();
    return name == null ? "" : name.toString();
  }
}
