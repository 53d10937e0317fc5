package changelogls.cli.report;

import changelogls.cli.files.InputFile;
import changelogls.facts.git.command.Git;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input's name for other programs, with symbolic links resolved and forward slashes. */
public final class RelativeNames {
  private RelativeNames() {}

  /**
   * From the root of its repository, as code hosts expect; without one, from the folder. A file in
   * a submodule counts from the repository that the folder is in, where its findings are shown.
   */
  static String inRepository(InputFile input, Path folder) {
    Path file = input.file();
    Path own = file == null ? null : Git.rootAbove(file.normalize());
    if (own == null) {
      return inFolder(input, folder);
    }
    Path current = Git.rootAbove(folder.normalize());
    return inFolder(input, current != null && own.startsWith(current) ? current : own);
  }

  /** As it was given, if it lies outside the folder. */
  public static String inFolder(InputFile input, Path folder) {
    String name = input.name();
    Path file = input.file();
    try {
      if (file != null && Files.notExists(file) && file.startsWith(folder)) {
        name = folder.relativize(file).toString();
      } else if (file != null && file.toRealPath().startsWith(folder.toRealPath())) {
        name = folder.toRealPath().relativize(file.toRealPath()).toString();
      }
    } catch (IOException ignored) {
      // A pipe has no real path.
    }
    return name.replace(File.separatorChar, '/');
  }
}
