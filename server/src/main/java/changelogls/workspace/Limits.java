package changelogls.workspace;

/** The stated limits, far above real use: the largest known changelog has 1 MB. */
public final class Limits {
  public static final int MAX_FILE_MEGABYTES = 32;

  /** In bytes on disk, and in characters in an editor. */
  public static final int MAX_FILE_SIZE = MAX_FILE_MEGABYTES << 20;

  /** For one file in an editor; the command line reports all. */
  public static final int MAX_DIAGNOSTICS = 1000;

  public static final String TOO_LARGE = "larger than the limit of " + MAX_FILE_MEGABYTES + " MB";

  private Limits() {}
}
