package changelogls.config;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** The file names that mark a changelog. The VS Code client keeps a copy in changelogFiles.ts. */
public final class ChangelogNames {
  private static final Set<String> MARKDOWN = Set.of("md", "markdown", "mdown", "mkd");
  private static final Set<String> OTHER_MARKUP =
      Set.of("rst", "adoc", "asciidoc", "org", "rdoc", "textile", "pod", "html");
  private static final Set<String> WHOLE_NAMES =
      Set.of("changelog", "changes", "history", "news", "release", "releases", "relnotes");
  private static final Set<String> FOLDERS = Set.of("changelog", "changelogs");

  private ChangelogNames() {}

  public static boolean matches(Path file) {
    Path folder = file.getParent();
    return matches(nameOf(file), folder == null ? "" : nameOf(folder));
  }

  public static boolean matches(String fileName, String folderName) {
    if (!isMarkdown(fileName)) {
      return false;
    }
    String name = fileName.substring(0, fileName.lastIndexOf('.')).toLowerCase(Locale.ROOT);
    String joined = name.replace("-", "").replace("_", "").replace(" ", "");
    return name.contains("changelog")
        || joined.contains("releasenotes")
        || WHOLE_NAMES.contains(joined)
        || (FOLDERS.contains(folderName.toLowerCase(Locale.ROOT)) && !name.equals("readme"));
  }

  public static boolean isMarkdown(String fileName) {
    return MARKDOWN.contains(extensionOf(fileName));
  }

  /** Whether the name shows that the file is not Markdown. A .txt file may well be. */
  public static boolean isOtherMarkup(String fileName) {
    return OTHER_MARKUP.contains(extensionOf(fileName));
  }

  private static String extensionOf(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  private static String nameOf(Path path) {
    Path name = path.getFileName();
    return name == null ? "" : name.toString();
  }
}
