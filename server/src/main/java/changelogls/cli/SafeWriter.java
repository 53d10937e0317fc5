package changelogls.cli;

import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Replaces a file's text all at once or not at all, keeping its permissions and any link to it. */
final class SafeWriter {
  private SafeWriter() {}

  /**
   * @param expected the text that was read; if the file no longer has it, it is left alone
   */
  static void replace(Path file, String expected, String text) throws IOException {
    Path real = file.toRealPath();
    Path temporary = Files.createTempFile(real.getParent(), ".changelog-ls", ".tmp");
    try {
      Files.copy(
          real, temporary, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
      Files.writeString(
          temporary, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
      if (!TextFiles.read(real).equals(expected)) {
        throw new IOException("changed while it was being fixed, so it was left alone");
      }
      Files.move(temporary, real, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
