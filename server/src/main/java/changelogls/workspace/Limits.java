package changelogls.workspace;

/**
 * The stated limits. A file within them can be checked in a container with 512 MB of memory. They
 * are well above real use: the largest known changelogs have 1 MB, or 11,000 lines.
 */
public final class Limits {
  private static final int MAX_FILE_MEGABYTES = 6;

  /** In bytes on disk, and in characters in an editor. */
  public static final int MAX_FILE_SIZE = MAX_FILE_MEGABYTES << 20;

  /** Each line can be an entry with a finding, which takes far more memory than its text. */
  public static final int MAX_LINES = 100_000;

  /** For one file in an editor; the command line reports all. */
  public static final int MAX_DIAGNOSTICS = 1000;

  public static final String TOO_LARGE =
      "larger than the limit of " + MAX_FILE_MEGABYTES + " MB or 100,000 lines";

  private Limits() {}

  public static boolean areExceededBy(long length, long lineBreaks) {
    return length > MAX_FILE_SIZE || lineBreaks > MAX_LINES;
  }
}
