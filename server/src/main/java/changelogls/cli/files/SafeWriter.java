package changelogls.cli.files;

import changelogls.workspace.TextFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces a file's text all at once or not at all, keeping its mode, owner and any link to it. */
public final class SafeWriter {
  private static final Pattern TEMPORARY =
      Pattern.compile("\\.changelog-ls-(\\d{1,10})-\\d+\\.tmp");
  private static final Semaphore WRITING = new Semaphore(1, true);

  static {
    // Ctrl-C lets the write in hand finish, and no other begin.
    Runtime.getRuntime().addShutdownHook(new Thread(WRITING::acquireUninterruptibly));
  }

  private SafeWriter() {}

  /**
   * Replaces the file's text.
   *
   * @param expected the text that was read; if the file no longer has it, it is left alone
   */
  public static void replace(Path file, String expected, String text) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw leftAlone("not a regular file", null);
    }
    Path real = file.toRealPath();
    PosixFileAttributeView view = Files.getFileAttributeView(real, PosixFileAttributeView.class);
    PosixFileAttributes posix = view == null ? null : view.readAttributes();
    // For root every file is writable, and renaming over one needs no leave to write it.
    if (!Files.isWritable(real)
        || (posix != null && !PosixFilePermissions.toString(posix.permissions()).contains("w"))) {
      throw leftAlone("read-only", null);
    }
    WRITING.acquireUninterruptibly();
    try {
      removeLeftovers(Objects.requireNonNull(real.getParent()));
      swap(real, posix, expected, text);
    } finally {
      WRITING.release();
    }
  }

  /** Writes a new file, and its folder if need be. A file that is there already is left alone. */
  public static void create(Path file, String text) throws IOException {
    WRITING.acquireUninterruptibly();
    try {
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw leftAlone("already there", e);
    } finally {
      WRITING.release();
    }
  }

  private static void swap(
      Path file, @Nullable PosixFileAttributes posix, String expected, String text)
      throws IOException {
    long unique = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    Path temporary =
        file.resolveSibling(
            ".changelog-ls-" + ProcessHandle.current().pid() + "-" + unique + ".tmp");
    try {
      write(file, temporary, text);
      if (posix != null) {
        adopt(temporary, posix);
      }
      if (!TextFiles.read(file).equals(expected)) {
        throw leftAlone("changed while it was being fixed", null);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      if (Files.exists(temporary)) {
        Files.delete(temporary);
      }
    }
  }

  private static void write(Path original, Path temporary, String text) throws IOException {
    try {
      // A copy brings extended attributes along.
      Files.copy(original, temporary, StandardCopyOption.COPY_ATTRIBUTES);
      try (FileChannel channel =
          FileChannel.open(
              temporary,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING,
              LinkOption.NOFOLLOW_LINKS)) {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(true);
      }
    } catch (AccessDeniedException e) {
      throw leftAlone("its folder is read-only", e);
    } catch (IOException e) {
      throw leftAlone("could not be written (" + TextFiles.reason(e) + ")", e);
    }
  }

  /** The copy tries this too, but is silent if it fails. */
  private static void adopt(Path temporary, PosixFileAttributes wanted) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
    PosixFileAttributes actual = view.readAttributes();
    try {
      if (!actual.owner().equals(wanted.owner()) || !actual.group().equals(wanted.group())) {
        view.setOwner(wanted.owner());
        view.setGroup(wanted.group());
      }
      if (!actual.permissions().equals(wanted.permissions())) {
        view.setPermissions(wanted.permissions());
      }
    } catch (FileSystemException e) {
      throw leftAlone("its owner, group or mode could not be kept", e);
    }
  }

  /** A process that was killed outright could not remove its temporary file. */
  private static void removeLeftovers(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Matcher name = TEMPORARY.matcher(String.valueOf(file.getFileName()));
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException ignored) {
      // They do no harm to this write.
    }
  }

  private static IOException leftAlone(String why, @Nullable IOException cause) {
    return new IOException(why + ", so it was left alone", cause);
  }
}
