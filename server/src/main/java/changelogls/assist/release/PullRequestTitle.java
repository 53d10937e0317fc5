package changelogls.assist.release;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A title, read as Conventional Commits would have it: {@code fix(parser)!: keep tabs}.
 *
 * @param type in lower case; empty if the title has no such prefix
 * @param scope empty if it has none
 * @param description the whole title if it has no prefix
 */
record PullRequestTitle(String type, String scope, boolean breaking, String description) {
  /** Other words before a colon name a part of the product, as in "tsdb: skip empty blocks". */
  private static final Pattern PREFIX =
      Pattern.compile(
          "(?i)(feat|feature|fix|bugfix|perf|revert|security|docs?|tests?|ci|build|chore|style"
              + "|refactor|deps)(?: ?\\(([^()]*)\\))?(!)?: *(?=\\S)");

  static PullRequestTitle of(String title) {
    Matcher prefix = PREFIX.matcher(title);
    return prefix.lookingAt()
        ? new PullRequestTitle(
            prefix.group(1).toLowerCase(Locale.ROOT),
            prefix.group(2) == null ? "" : prefix.group(2).strip(),
            prefix.group(3) != null,
            title.substring(prefix.end()))
        : new PullRequestTitle("", "", false, title);
  }

  boolean isFix() {
    return type.equals("fix") || type.equals("bugfix");
  }

  boolean isFeature() {
    return type.startsWith("feat");
  }

  /** The word that says what was done, in lower case: the type, or else the first verb. */
  String verb() {
    String words = description.replaceFirst("^(?:\\[[^]]*] *|[\\w/.,()-]+: +)+", "");
    String first = words.toLowerCase(Locale.ROOT).split("[^a-z]", 2)[0];
    boolean takesAway = first.matches("remov.*|drops?|deprecat.*");
    return isFix() || (isFeature() && !takesAway) || type.matches("perf|security|docs?|deps")
        ? type
        : first;
  }

  /**
   * The title as an entry's words. What the prefix said is kept, unless the section says it.
   *
   * @param section the heading that the entry will stand under; empty if there is none
   */
  String asEntry(String section) {
    if (type.isEmpty()) {
      // A merge commit need not have a title. The placeholder gets a finding until it is replaced.
      return description.isBlank() ? "TODO" : description;
    }
    String key = section.toLowerCase(Locale.ROOT);
    boolean saysFix = (key + " " + description).matches("(?i).*(?:fix|bug).*");
    String label =
        (breaking && !key.contains("breaking") ? "Breaking: " : "")
            + (type.equals("revert") ? "Revert: " : isFix() && !saysFix ? "Fix: " : "");
    // A first word with a capital, digit or sign in it may be a name that has to stay as it is.
    String words =
        description.matches("[a-z]+(?: .*)?")
            ? Character.toUpperCase(description.charAt(0)) + description.substring(1)
            : description;
    return label + (scope.isEmpty() ? words : scope + ": " + description);
  }
}
