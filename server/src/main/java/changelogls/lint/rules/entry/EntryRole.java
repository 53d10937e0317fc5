package changelogls.lint.rules.entry;

import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Placeholders;
import changelogls.model.reference.Credit;
import java.util.Locale;
import java.util.regex.Pattern;

/** For {@link DuplicateEntry}: what a bullet does in its list. Not every one describes a change. */
enum EntryRole {
  /** It means the same wherever it stands. */
  SENTENCE,
  /** Too short to judge: "Fix typo" is a change, but "iOS" labels the bullets below it. */
  PHRASE,
  /** It is about the bullet above it: "BREAKING CHANGE", "Fixes #12" or "Same for Windows". */
  REMARK,
  PLACEHOLDER;

  /** "Follow-up to the work in" only leads up to a reference. Longer text says something itself. */
  private static final int MAX_LEAD_IN = 30;

  private static final Pattern REFERS_BACK =
      Pattern.compile(
          "\\P{L}*+(?:same|ditto|also|likewise|and|see|as above)\\b|\\P{L}*+breaking changes?\\P{L}*+$");
  private static final Pattern ONLY_A_REFERENCE =
      Pattern.compile(
          "^\\P{L}*+(?:fix(?:e[sd])?|close[sd]|resolve[sd]|refs?)?\\P{L}*+$|\\b(?:to|of|in|by|from)\\s*$");
  private static final Pattern CAPITALS = Pattern.compile("\\P{L}*+[A-Z]{4}[A-Z\\P{L}]*+");

  static EntryRole of(Entry entry) {
    if (Placeholders.is(entry)) {
      return PLACEHOLDER;
    }
    // The generator writes one note for each PR, so a Kubernetes note never leans on another.
    if (!entry.hasKubernetesCredit() && isRemark(entry.head())) {
      return REMARK;
    }
    return entry.wording().isDistinctive() ? SENTENCE : PHRASE;
  }

  private static boolean isRemark(Passage head) {
    Credit credit = head.credit();
    int start = head.block().text().start();
    int end = credit == null ? head.block().text().end() : credit.span().start();
    String words = head.source().substring(start, Math.max(start, end));
    String lower = words.toLowerCase(Locale.ROOT);
    boolean referenceIsInSentence =
        words.length() <= MAX_LEAD_IN
            && credit != null
            && !credit.parenthesised()
            && credit.authors().isEmpty();
    return REFERS_BACK.matcher(lower).lookingAt()
        || CAPITALS.matcher(words).matches()
        || (referenceIsInSentence && ONLY_A_REFERENCE.matcher(lower).find());
  }
}
