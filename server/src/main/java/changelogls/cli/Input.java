package changelogls.cli;

import changelogls.workspace.Project;
import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A changelog that a command works on.
 *
 * @param name as it is shown
 * @param file absolute; null for standard input
 */
record Input(String name, @Nullable Path file, Project project) {
  String read(Console console) throws IOException {
    return file == null ? TextFiles.read(console.in()) : TextFiles.read(file);
  }
}
