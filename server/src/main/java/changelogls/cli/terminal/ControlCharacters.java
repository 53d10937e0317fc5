package changelogls.cli.terminal;

import java.util.HexFormat;

/** Spells out the characters that would steer a terminal or reorder the text around them. */
public final class ControlCharacters {
  private ControlCharacters() {}

  /** For text that must stay on one line. */
  public static String line(String text) {
    return spelled(text, false, "<U+", ">");
  }

  /** Keeps tabs and line breaks. */
  static String lines(String text) {
    return spelled(text, true, "<U+", ">");
  }

  /** For JSON without white space between its tokens; the value stays the same. */
  public static String json(String json) {
    return spelled(json, false, "\\u", "");
  }

  public static boolean steers(char c) {
    return Character.isISOControl(c)
        || c == 0x061C
        || c == 0x200E
        || c == 0x200F
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static String spelled(String text, boolean keepLayout, String open, String close) {
    StringBuilder shown = new StringBuilder(text.length());
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (steers(c) && !(keepLayout && (c == '\t' || c == '\n' || text.startsWith("\r\n", i)))) {
        shown.append(text, copied, i).append(open);
        shown.append(HexFormat.of().withUpperCase().toHexDigits(c)).append(close);
        copied = i + 1;
      }
    }
    return copied == 0 ? text : shown.append(text, copied, text.length()).toString();
  }
}
