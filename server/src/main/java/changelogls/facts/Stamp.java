package changelogls.facts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What tells, without reading a file, whether it has changed. */
public final class Stamp {
  private Stamp() {}

  /** Null if there is no regular file. */
  public static @Nullable String of(Path file) {
    // Most files that are asked for do not exist, and an exception for each would be slow.
    if (!Files.isRegularFile(file)) {
      return null;
    }
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.size()
          + " "
          + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)
          + " "
          + attributes.fileKey();
    } catch (IOException e) {
      return null;
    }
  }
}
