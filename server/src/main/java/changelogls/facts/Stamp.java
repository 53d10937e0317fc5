package changelogls.facts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What tells, without reading a file, whether it has changed. */
public final class Stamp {
  /** Some file systems keep whole seconds only, and FAT even ones. */
  private static final long COARSEST_MILLIS = 2000;

  private Stamp() {}

  /** Null if there is no regular file. */
  public static @Nullable String of(Path file) {
    // Most files that are asked for do not exist, and an exception for each would be slow.
    return Files.isRegularFile(file) ? read(file) : null;
  }

  /** Changes when a file in the folder is made, renamed or deleted. Null if there is no folder. */
  public static @Nullable String ofFolder(Path folder) {
    return Files.isDirectory(folder) ? read(folder) : null;
  }

  private static @Nullable String read(Path path) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      long nanos = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
      // A second change within a coarse time would not show, so the stamp changes once it is over.
      boolean unsettled =
          nanos % 1_000_000_000 == 0
              && Math.abs(System.currentTimeMillis() - nanos / 1_000_000) < COARSEST_MILLIS;
      return attributes.size() + " " + nanos + " " + attributes.fileKey() + " " + unsettled;
    } catch (IOException e) {
      return null;
    }
  }
}
