package changelogls.prose;

/** Turns a word into a hash that is the same for "Fix", "fixes", "fixed" and "fixing". */
final class Stemmer {
  private Stemmer() {}

  static int stem(char[] chars, int start, int end) {
    int stem = end;
    char last = chars[end - 1];
    if (last == 'g' && end - start > 5 && chars[end - 3] == 'i' && chars[end - 2] == 'n') {
      stem -= 3;
    } else if (end - start > 3 && (last == 's' || (last == 'd' && chars[end - 2] == 'e'))) {
      stem--;
    }
    return whole(chars, start, stem - start > 3 && chars[stem - 1] == 'e' ? stem - 1 : stem);
  }

  /** The hash of a name, which keeps its ending. Letter case still does not count. */
  static int whole(char[] chars, int start, int end) {
    int hash = 0;
    for (int at = start; at < end; at++) {
      char c = chars[at];
      hash = hash * 16_777_619 + (c < 128 ? c | 0x20 : Character.toLowerCase(c));
    }
    return hash;
  }
}
