package changelogls.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads files as UTF-8, within the size limit. */
public final class TextFiles {
  /** UTF-16 without a byte order mark passes for UTF-8, with a NUL beside every Latin letter. */
  public static final String HAS_NUL = "not UTF-8 text (it holds NUL characters, as UTF-16 does)";

  private TextFiles() {}

  public static String read(Path file) throws IOException {
    if (Files.size(file) > Limits.MAX_FILE_SIZE) {
      throw new IOException(Limits.TOO_LARGE);
    }
    if (Files.isRegularFile(file)) {
      return decoded(Files.readAllBytes(file));
    }
    // A pipe or a device has no size to go by.
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  public static String read(InputStream in) throws IOException {
    return decoded(in.readNBytes(Limits.MAX_FILE_SIZE + 1));
  }

  public static boolean hasNul(String text) {
    return text.indexOf(0) >= 0;
  }

  /** One pass over the bytes answers every question, because each pass shows in a run's time. */
  private static String decoded(byte[] bytes) throws IOException {
    int lineBreaks = 0;
    boolean ascii = true;
    boolean nul = false;
    for (int at = 0; at < bytes.length; at++) {
      byte b = bytes[at];
      if (b <= '\r') {
        boolean endsLine = b == '\r' || (b == '\n' && (at == 0 || bytes[at - 1] != '\r'));
        lineBreaks += endsLine ? 1 : 0;
        ascii &= b >= 0;
        nul |= b == 0;
      }
    }
    if (Limits.areExceededBy(bytes.length, lineBreaks)) {
      throw new IOException(Limits.TOO_LARGE);
    }
    String text =
        ascii
            ? new String(bytes, StandardCharsets.ISO_8859_1)
            : StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    if (nul) {
      throw new IOException(HAS_NUL);
    }
    return text;
  }

  /** Equal for every path that leads to one file. */
  public static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file;
    }
  }

  /** Why a file could not be read or written, in words for its owner. */
  public static String reason(IOException e) {
    if (e instanceof CharacterCodingException) {
      return "not UTF-8 text";
    }
    if (e instanceof NoSuchFileException) {
      return "no such file";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    return reason == null ? e.getClass().getSimpleName() : reason;
  }
}
