package changelogls.model.release;

import changelogls.prose.Spelling;
import java.util.List;
import java.util.Set;

/**
 * The ways in which a heading says that its work is not released yet. Each is listed as a {@link
 * changelogls.model.Heading#keyOf key}: in lower case, with a space in place of any punctuation.
 */
final class PendingWords {
  /** A heading that starts with one of these is surely pending. So is a version before one. */
  private static final List<String> PHRASES =
      List.of(
          "unreleased",
          "not yet released",
          "not released",
          "in development",
          "under development",
          "development version",
          "next release",
          "next version",
          "upcoming release",
          "vnext",
          "未发布");

  /**
   * These could also name a section. They count only as all of a heading that stands where the
   * newest release would, or as all that follows a version.
   */
  private static final Set<String> TITLES =
      Set.of(
          "next",
          "main",
          "master",
          "head",
          "upcoming",
          "pending",
          "dev",
          "current",
          "tbd",
          "develop",
          "development",
          "trunk",
          "latest changes",
          "wip",
          "in progress",
          "work in progress",
          "x y z",
          "x x x");

  /** These stand in place of a version's date, as in "1.2.0 (TBD)". */
  private static final Set<String> DATE_STAND_INS =
      Set.of(
          "tbd",
          "tbc",
          "tba",
          "tbr",
          "wip",
          "upcoming",
          "pending",
          "unreleased",
          "yyyy",
          "xxxx",
          "xx");

  private PendingWords() {}

  /** "Unreleased" may have one slip only, since "Unrelated" and "Released" are two away. */
  static boolean areAtStart(String key) {
    return startsWithPhrase(key)
        || (key.startsWith("un") && Spelling.slips(key, "unreleased", 1) <= 1);
  }

  static boolean mayBeAllOf(String key) {
    return TITLES.contains(key);
  }

  /** As in "master (unreleased)" and "pkg (development version)". */
  static boolean areAfterName(String text, String key) {
    return key.endsWith(" unreleased")
        || ((key.endsWith(" development version") || key.endsWith(" in development"))
            && text.contains("("));
  }

  /** For the text after a version that has no date, such as "(Next)" or "2024-xx-xx". */
  static boolean areAfterVersion(String text, String key) {
    return DATE_STAND_INS.contains(key.split(" ")[0])
        || key.endsWith(" xx")
        || startsWithPhrase(key)
        || text.contains(key.isEmpty() ? "?" : "??")
        // "(current)" more often marks the newest release than the coming one.
        || (TITLES.contains(key) && !key.equals("current"));
  }

  private static boolean startsWithPhrase(String key) {
    for (String phrase : PHRASES) {
      if (key.startsWith(phrase)) {
        return true;
      }
    }
    return false;
  }
}
