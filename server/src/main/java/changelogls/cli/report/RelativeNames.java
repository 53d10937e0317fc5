package changelogls.cli.report;

import changelogls.cli.files.Input;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input's name for other programs, with symbolic links resolved and forward slashes. */
public final class RelativeNames {
  private RelativeNames() {}

  /** From the root of its repository, as code hosts expect; without one, from the folder. */
  static String inRepository(Input input, Path folder) {
    for (Path above = input.file(); above != null; above = above.getParent()) {
      if (Files.exists(above.resolve(".git"))) {
        return inFolder(input, above);
      }
    }
    return inFolder(input, folder);
  }

  /** As it was given, if it lies outside the folder. */
  public static String inFolder(Input input, Path folder) {
    String name = input.name();
    Path file = input.file();
    try {
      if (file != null && file.toRealPath().startsWith(folder.toRealPath())) {
        name = folder.toRealPath().relativize(file.toRealPath()).toString();
      }
    } catch (IOException ignored) {
      // A pipe has no real path.
    }
    return name.replace(File.separatorChar, '/');
  }
}
