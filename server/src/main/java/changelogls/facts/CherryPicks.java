package changelogls.facts;

import java.util.regex.Pattern;

/** Recognises backports by their titles and branch names. */
public final class CherryPicks {
  private static final Pattern SIGN =
      Pattern.compile(
          "cherry[- _]?pick|back[- ]?port|^\\[(?:release[-/ ]|stable[-/ ])?v?\\d++\\.[\\dx]"
              + "|\\(#\\d++\\)$",
          Pattern.CASE_INSENSITIVE);

  private CherryPicks() {}

  /** The title is without the pull request's own number: one that remains is the original's. */
  public static boolean suggestedBy(String titleOrBranch) {
    return SIGN.matcher(titleOrBranch).find();
  }
}
