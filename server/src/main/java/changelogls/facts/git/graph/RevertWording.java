package changelogls.facts.git.graph;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.MULTILINE;

import changelogls.model.reference.Forge;
import changelogls.model.reference.Repository;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How commit messages speak of undoing and redoing. A revert must be stated plainly, while any hint
 * of re-applying is believed: both mistakes then end in silence.
 */
final class RevertWording {
  private static final Pattern REVERT =
      Pattern.compile(
          "(?:\\[[^]]*+] ?|[\\w()/-]++!?: )?(?:revert|reapply)(?:s|ed)?\\b", CASE_INSENSITIVE);
  private static final Pattern PARTIAL =
      Pattern.compile("\\b(?:partial|partly|parts? of|some of|most of)", CASE_INSENSITIVE);
  private static final Pattern AGAIN =
      Pattern.compile(
          "\\b(?:re-?(?:appl|land|introduc|add|submit|merg|enabl|do\\b)|restor|un-?revert|revert"
              + "|again\\b|take (?:2|two)|second (?:try|attempt)|bring\\w* back|roll.?forward)",
          CASE_INSENSITIVE);
  private static final Pattern REVERTED_HASH =
      Pattern.compile("^This reverts commit ([0-9a-f]{7,64})\\b", MULTILINE);
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{7,64}\\b");
  private static final Pattern REVERTED_NUMBER = Pattern.compile(Forge.REVERT_TRAILER, MULTILINE);
  private static final Pattern REVERT_BRANCH =
      Pattern.compile("^revert-(?:pr-(\\d{1,9})$|(\\d{1,9})-)");
  private static final Pattern NUMBER_IN_TITLE =
      Pattern.compile(
          "^revert:? (?:(?:PR )?#(\\d{1,9})$|\"Merge pull request #(\\d{1,9}) "
              + "|\".*\\(#(\\d{1,9})\\)\"$)",
          CASE_INSENSITIVE);
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}\\b");
  private static final String[] NUMBER_MARKS = {"#", "!", "/pull/"};
  private static final Pattern DECORATION = Pattern.compile("\\(#\\d++\\)|^re-?(?:land|apply)\\b");

  private RevertWording() {}

  /** Whether the commit is a revert as a whole. Git calls the revert of a revert "Reapply". */
  static boolean isRevert(CommitMessage message) {
    String lower = message.title().toLowerCase(Locale.ROOT);
    boolean hasTheWord = lower.contains("revert") || lower.contains("reapply");
    if (!hasTheWord || !REVERT.matcher(message.title()).lookingAt()) {
      return false;
    }
    String unquoted = message.title().replaceFirst("\".*\"", "");
    return !PARTIAL.matcher(unquoted + "\n" + message.body()).find();
  }

  /** Whether the commit says that it brings something back, or copies it from another branch. */
  static boolean mayReapply(CommitMessage message, boolean reverts) {
    String title = message.title();
    Matcher revert = REVERT.matcher(title);
    if (reverts && revert.lookingAt()) {
      String lower = title.toLowerCase(Locale.ROOT);
      return lower.startsWith("reapply") || lower.startsWith(" \"revert", revert.end());
    }
    return message.cherryPick() || AGAIN.matcher(title).find();
  }

  /** Whether the body has words that, beside a reverted number, suggest that it is back. */
  static boolean bodyMayReapply(CommitMessage message) {
    return AGAIN.matcher(message.body()).find();
  }

  static List<String> revertedHashes(CommitMessage message) {
    return REVERTED_HASH.matcher(message.body()).results().map(hash -> hash.group(1)).toList();
  }

  static List<Integer> revertedNumbers(CommitMessage message, Collection<Repository> repositories) {
    List<Integer> numbers = new ArrayList<>();
    REVERTED_NUMBER
        .matcher(message.body())
        .results()
        .filter(line -> CommitMessage.isOneOf(line.group(1), repositories))
        .forEach(line -> numbers.add(Integer.valueOf(line.group(2))));
    addGroups(REVERT_BRANCH.matcher(message.branch()), numbers);
    addGroups(NUMBER_IN_TITLE.matcher(message.title()), numbers);
    return numbers;
  }

  private static void addGroups(Matcher matcher, List<Integer> numbers) {
    if (matcher.find()) {
      for (int group = 1; group <= matcher.groupCount(); group++) {
        if (matcher.group(group) != null) {
          numbers.add(Integer.valueOf(matcher.group(group)));
        }
      }
    }
  }

  static List<String> mentionedHashes(String text) {
    return matchesAfter("commit ", HASH, text);
  }

  static List<Integer> mentionedNumbers(String text) {
    List<Integer> numbers = new ArrayList<>();
    for (String mark : NUMBER_MARKS) {
      for (String number : matchesAfter(mark, NUMBER, text)) {
        numbers.add(Integer.valueOf(number));
      }
    }
    return numbers;
  }

  /** Every message is searched, and a pattern that looks for the mark too is much slower. */
  private static List<String> matchesAfter(String mark, Pattern pattern, String text) {
    List<String> matches = new ArrayList<>();
    for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      Matcher match = pattern.matcher(text).region(at + mark.length(), text.length());
      if (match.lookingAt()) {
        matches.add(match.group());
      }
    }
    return matches;
  }

  /** What stays of a title when the same change is submitted again. */
  static String essence(String title) {
    String words = title.toLowerCase(Locale.ROOT);
    // This runs for every commit, and few titles have anything for the pattern to remove.
    if (words.startsWith("re") || words.contains("(#")) {
      words = DECORATION.matcher(words).replaceAll("");
    }
    char[] letters = words.toCharArray();
    int count = 0;
    for (char letter : letters) {
      if (Character.isLetterOrDigit(letter)) {
        letters[count++] = letter;
      }
    }
    return new String(letters, 0, count);
  }
}
