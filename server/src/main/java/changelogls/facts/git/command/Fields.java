package changelogls.facts.git.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Git's output as fields that each end with a NUL. */
public final class Fields {
  /** Longer than any path. What a commit message says after this much is not read. */
  private static final int MAX_FIELD_BYTES = 16 << 10;

  private final InputStream output;
  private final byte[] buffer = new byte[4 * MAX_FIELD_BYTES];
  private int start;
  private int limit;

  public Fields(InputStream output) {
    this.output = output;
  }

  /** The next field, or the empty string if there is none. */
  public String next() throws IOException {
    int end = endFrom(start);
    while (end == limit) {
      int kept = Math.min(limit - start, MAX_FIELD_BYTES);
      System.arraycopy(buffer, start, buffer, 0, kept);
      int read = output.read(buffer, kept, buffer.length - kept);
      start = 0;
      limit = read < 0 ? 0 : kept + read;
      if (read < 0) {
        return "";
      }
      end = endFrom(kept);
    }
    String field = new String(buffer, start, Math.min(end - start, MAX_FIELD_BYTES), UTF_8);
    start = end + 1;
    return field;
  }

  private int endFrom(int from) {
    int end = from;
    while (end < limit && buffer[end] != 0) {
      end++;
    }
    return end;
  }
}
