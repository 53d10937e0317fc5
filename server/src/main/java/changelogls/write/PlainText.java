package changelogls.write;

import java.util.regex.Pattern;

/** Writes other people's words into Markdown so that they stay words. */
public final class PlainText {
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

  /** A simple code span, which is text already, or else a character that could start markup. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "(?<!`)(`[^`]++`)(?!`)|[\\\\`*\\[\\]<>~$]|&(?=#?\\w++;)|(?<!\\p{Alnum})_|_(?!\\p{Alnum})"
              + "|^[-+=#]|(?<=^\\d{1,9})[.)](?= |$)");

  private PlainText() {}

  public static String oneLine(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  public static String inMarkdown(String text) {
    return SPECIAL.matcher(oneLine(text)).replaceAll(m -> m.group(1) != null ? "$0" : "\\\\$0");
  }
}
