package changelogls.cli.startup;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the class-data archive that shortens start-up. It fits only one JDK and one jar, so it is
 * made on the user's machine. Each start script names a place for it; the JVM ignores an archive
 * that does not fit, and this class then makes another in a process of its own.
 */
public final class ClassArchive {
  private static final String PLACE = "changelogls.archive";

  /** So that neither a failure nor two JDKs used in turn cause work at every start. */
  private static final long MILLIS_BETWEEN_TRIES = 10 * 60_000;

  private ClassArchive() {}

  /** Makes the archive at the path given, and returns when it is there. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path archive = Path.of(args[0]);
    Path classes = sibling(archive, ".list");
    Path unfinished = sibling(archive, ".new");
    try (FileChannel channel =
            FileChannel.open(
                sibling(archive, ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = channel.tryLock()) {
      if (lock == null) {
        return;
      }
      try {
        if (java("-XX:DumpLoadedClassList=" + classes, Rehearsal.class.getName()).waitFor() == 0
            && java(
                        "-Xshare:dump",
                        // Java 17 notices that an archive was cut short only if G1 wrote it.
                        // Otherwise it crashes at every start.
                        "-XX:-UseSerialGC",
                        "-XX:+UseG1GC",
                        "-XX:SharedClassListFile=" + classes,
                        "-XX:SharedArchiveFile=" + unfinished)
                    .waitFor()
                == 0) {
          // A power cut must not leave an archive of the right length with nothing in it.
          unfinished.toFile().setWritable(true);
          try (FileChannel written = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
            written.force(true);
          }
          // A JVM that starts meanwhile sees the old archive or the new one, never a part.
          Files.move(unfinished, archive, StandardCopyOption.ATOMIC_MOVE);
        }
      } finally {
        Files.deleteIfExists(classes);
        Files.deleteIfExists(unfinished);
      }
    }
  }

  /** Whether a place is named and this JVM runs without an archive from there. */
  public static boolean isWanted() {
    String place = System.getProperty(PLACE);
    return place != null
        && !(System.getProperty("java.vm.info", "").contains("sharing")
            && new File(place).exists());
  }

  /** Starts making it, and does not wait. */
  public static void renew() {
    try {
      Path archive = Path.of(System.getProperty(PLACE));
      Path lock = sibling(archive, ".lock");
      if (System.currentTimeMillis() - lock.toFile().lastModified() > MILLIS_BETWEEN_TRIES) {
        Files.createDirectories(archive.toAbsolutePath().getParent());
        // Tells at once if the place is read-only.
        Files.writeString(lock, "tried");
        java(ClassArchive.class.getName(), archive.toString());
      }
    } catch (IOException | InvalidPathException e) {
      // With nowhere to write, every start is merely slower.
    }
  }

  private static Process java(String... arguments) throws IOException {
    String jar = System.getProperty("java.class.path");
    String options = "@" + Path.of(jar).resolveSibling("jvm.options");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                options,
                "-cp",
                jar));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static Path sibling(Path archive, String suffix) {
    return Path.of(archive + suffix);
  }
}
