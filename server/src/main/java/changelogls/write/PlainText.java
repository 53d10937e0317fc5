package changelogls.write;

import java.util.regex.Pattern;

/** Writes other people's words into Markdown so that they stay words. */
public final class PlainText {
  /** Invisible characters that are part of an emoji, a flag, or a word in some scripts. */
  private static final String JOINERS = "\\u200C\\u200D\\x{E0020}-\\x{E007F}";

  private static final Pattern STRAY_JOINERS =
      Pattern.compile("(?<!\\P{ASCII})[" + JOINERS + "]++");

  private static final Pattern BLANKS =
      Pattern.compile("[\\s\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^" + JOINERS + "]]+");

  private static final String CODE = "(?<!`)(?<ticks>`{1,2}+)(?!`).*?(?<!`)\\k<ticks>(?!`)";

  /** It ends before anything that could open code, HTML or a link, and before punctuation. */
  private static final String URL = "(?<![^\\s(])https?://[\\w.-]++[^\\s<>`\\\\\\[\\]]*(?<![*_~])";

  /** What could make a line something other than an entry's words. */
  private static final String BLOCK_START = "^[-+=#>]|(?<=^\\d{1,9})[.)](?= |$)";

  private static final Pattern IN_TEXT =
      special(
          CODE + "|" + URL,
          "[\\\\`*\\[\\]<>~$]|&(?=#?\\w++;)|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|" + BLOCK_START);

  private static final Pattern IN_MARKDOWN =
      special(
          CODE
              + "|\\\\\\p{Punct}|<https?://[^\\s<>`]++>|]\\([^\\s<>`\\\\]*(?: \"[^\"<>`\\\\]*+\")?\\)",
          "[`<]|\\\\$|(?<=])\\(|^\\*(?= |[* ]*$)|^_(?=[_ ]*$)|^~(?=~~)|^\\[(?=.*]:|[ xX]] )|"
              + BLOCK_START);

  private PlainText() {}

  public static String oneLine(String text) {
    return BLANKS.matcher(STRAY_JOINERS.matcher(text).replaceAll(" ")).replaceAll(" ").strip();
  }

  /** For text that was not written as Markdown, such as a title. Only code and URLs are kept. */
  public static String inMarkdown(String text) {
    return escaped(IN_TEXT, text);
  }

  /**
   * For an entry that its author wrote in Markdown. Code, links and emphasis are kept, but it can
   * make no HTML, comment, heading or further entry.
   */
  public static String inlineOnly(String markdown) {
    return escaped(IN_MARKDOWN, markdown);
  }

  private static Pattern special(String kept, String character) {
    return Pattern.compile("(?<kept>" + kept + ")|" + character);
  }

  private static String escaped(Pattern special, String text) {
    return special.matcher(oneLine(text)).replaceAll(m -> m.group(1) != null ? "$0" : "\\\\$0");
  }
}
