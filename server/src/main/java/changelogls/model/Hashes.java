package changelogls.model;

/** A 64-bit running hash, wide enough that a match is nearly always a real one. */
final class Hashes {
  private Hashes() {}

  static long add(long hash, long value) {
    return (Long.rotateLeft(hash, 23) + value + 1) * 0x9E3779B97F4A7C15L;
  }
}
