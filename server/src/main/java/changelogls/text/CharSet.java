package changelogls.text;

/** ASCII characters to search a text for. A table makes that one test for each character. */
public final class CharSet {
  private final boolean[] members = new boolean[128];

  public CharSet(String characters) {
    for (int i = 0; i < characters.length(); i++) {
      members[characters.charAt(i)] = true;
    }
  }

  /** The offset of the first of these characters from {@code from} on, or else {@code to}. */
  public int next(char[] text, int from, int to) {
    boolean[] table = members;
    for (int at = from; at < to; at++) {
      if (text[at] < table.length && table[text[at]]) {
        return at;
      }
    }
    return to;
  }
}
