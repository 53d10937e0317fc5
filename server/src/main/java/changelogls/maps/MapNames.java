package changelogls.maps;

import changelogls.model.reference.Ids;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a release's notes keep their files. The VS Code client has a copy in changelogFiles.ts. */
public final class MapNames {
  public static final String DRAFT = "release-notes-draft.md";
  public static final String JSON = "release-notes-draft.json";
  public static final String MAPS = "maps";
  private static final String NOTES = "release-notes";
  private static final String PREFIX = "pr-";

  private MapNames() {}

  /** The release-notes folder of a map, or null if the file is no map. */
  public static @Nullable Path notesFolderOf(Path file) {
    if (!isYaml(file)) {
      return null;
    }
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      Path above = folder.getParent();
      if (above != null && isNamed(folder, MAPS) && isNamed(above, NOTES)) {
        return above;
      }
    }
    return null;
  }

  /** The generator takes only these endings, and only in lower case. */
  public static boolean isYaml(Path file) {
    String name = file.toString();
    return name.endsWith(".yaml") || name.endsWith(".yml");
  }

  /** The usual name of a pull request's map. */
  public static String fileNameFor(int number) {
    return PREFIX + number + "-map.yaml";
  }

  /** The number in a name such as {@code pr-12-map.yaml}, or 0. */
  public static int numberIn(String fileName) {
    int end = PREFIX.length();
    while (end < fileName.length() && Ids.isDigit(fileName.charAt(end))) {
      end++;
    }
    return fileName.startsWith(PREFIX) ? Ids.number(fileName.substring(PREFIX.length(), end)) : 0;
  }

  private static boolean isNamed(Path folder, String name) {
    return name.equalsIgnoreCase(String.valueOf(folder.getFileName()));
  }
}
