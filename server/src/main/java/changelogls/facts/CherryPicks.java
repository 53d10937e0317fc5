package changelogls.facts;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises backports by their titles and branch names. */
public final class CherryPicks {
  private static final Pattern WORDS = Pattern.compile("cherry[- _]?pick|back[- ]?port");
  private static final Pattern BRANCH_FIRST =
      Pattern.compile("\\[(?:release[-/ ]|stable[-/ ])?v?\\d++\\.[\\dx]");
  private static final Pattern NUMBER_LAST = Pattern.compile("\\(#\\d++\\)$");

  /** Made on first use, since most histories have no backport. */
  private static final class Patterns {
    private static final String WORD = "(?:cherry[- _]?pick|back[- ]?port)";
    private static final String BRANCH = "(?:release[-/ ]|stable[-/ ])?v?\\d++\\.[\\dx][\\w.-]*+";

    /** "[release-6.2] ", "[Cherry-pick 6.2] " or "Automated cherry pick of #12: ". */
    static final Pattern PREFIX =
        Pattern.compile(
            "(?:\\[(?:"
                + BRANCH
                + "|"
                + WORD
                + "[^]]*+)]:?|(?:automated |manual )?"
                + WORD
                + " (?:of )?#\\d++(?: (?:to|on) "
                + BRANCH
                + ")?:) *+",
            Pattern.CASE_INSENSITIVE);

    /** "cherry-pick-12-to-release-6.2", "cherry pick of #12" or "A title (#12)". */
    static final Pattern ORIGINAL =
        Pattern.compile(
            WORD + "[- ](?:of[- ])?(?:#(\\d{1,9})\\b|(\\d{1,9})-to-)|\\(#(\\d{1,9})\\)$",
            Pattern.CASE_INSENSITIVE);
  }

  private CherryPicks() {}

  /** The title is without the pull request's own number: one that remains is the original's. */
  public static boolean suggestedBy(String titleOrBranch) {
    String text = titleOrBranch.toLowerCase(Locale.ROOT);
    // This runs for every merge in the history, so each pattern has a quick test before it.
    return ((text.contains("cherry") || text.contains("back")) && WORDS.matcher(text).find())
        || (text.startsWith("[") && BRANCH_FIRST.matcher(text).lookingAt())
        || (text.endsWith(")") && NUMBER_LAST.matcher(text).find());
  }

  /** The number of the pull request that a backport copies, or 0 if this does not name it. */
  public static int originalIn(String titleOrBranch) {
    Matcher original = Patterns.ORIGINAL.matcher(titleOrBranch);
    boolean found = original.find();
    for (int group = 1; found && group <= original.groupCount(); group++) {
      if (original.group(group) != null) {
        return Integer.parseInt(original.group(group));
      }
    }
    return 0;
  }

  /** A backport's title without the words that only say where it goes or what it copies. */
  static String withoutPrefix(String title) {
    Matcher prefix = Patterns.PREFIX.matcher(title);
    int start = 0;
    while (prefix.region(start, title.length()).lookingAt() && prefix.end() < title.length()) {
      start = prefix.end();
    }
    return title.substring(start);
  }
}
