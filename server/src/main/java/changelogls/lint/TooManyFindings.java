package changelogls.lint;

/** Stops the check of a file before its findings fill the memory. */
public final class TooManyFindings extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** These take about 100 MB. A million did not fit in a container with 512 MB. */
  private static final int MAX_FINDINGS = 100_000;

  public static final String REASON = "over the limit of 100,000 findings";

  private TooManyFindings() {
    super(REASON, null, false, false);
  }

  static void throwIfOverLimit(int findings) {
    if (findings > MAX_FINDINGS) {
      throw new TooManyFindings();
    }
  }
}
