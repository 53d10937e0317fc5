package changelogls.text;

/** A 64-bit running hash, wide enough that a match is nearly always a real one. */
public final class Hashes {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  public static long add(long hash, long value) {
    return (Long.rotateLeft(hash, 23) + value + 1) * MIXER;
  }

  /** Hashes the characters from {@code from} on, skipping white space. */
  public static long ofVisible(char[] chars, int from) {
    long hash = 0;
    for (int at = from; at < chars.length; at++) {
      if (chars[at] > ' ') {
        hash = ((hash >>> 41) + (hash << 23) + chars[at]) * MIXER;
      }
    }
    return hash;
  }
}
