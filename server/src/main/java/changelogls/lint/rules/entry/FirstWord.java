package changelogls.lint.rules.entry;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.prose.Prose;
import changelogls.prose.Verbs;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The part of {@link EntryStyle} that checks the tense and the capital of a note's first word. */
final class FirstWord {
  /** "Dynamic Resource Allocation (DRA):" is the longest label in the Kubernetes drafts. */
  private static final int MAX_LABEL_WORDS = 4;

  private static final Set<String> OPENERS =
      Set.of("a", "an", "the", "this", "when", "if", "it", "new", "all", "in", "for", "users");

  /** After one of these, the first word was a noun: "Fix for a leak", "Changes to the API". */
  private static final Set<String> AFTER_NOUN = Set.of("of", "for", "to", "in", "and", "or", "on");

  /** Verbs whose object follows "to" or "for": "Update to Go 1.22", "Check for a lock". */
  private static final Set<String> TAKE_PREPOSITION =
      Set.of(
          "allow to",
          "check for",
          "default to",
          "downgrade to",
          "migrate to",
          "move to",
          "switch to",
          "update to",
          "upgrade to",
          "revert to",
          "warn on",
          "fail on",
          "retry on",
          "allow for");

  /** A sentence with one of these in its main clause already has its verb. */
  private static final Set<String> MAIN_VERBS =
      Set.of(
          "is", "are", "was", "were", "has", "have", "will", "can", "cannot", "may", "must",
          "should", "does", "do", "now", "no");

  /** These end the main clause, and a verb after them may belong to something else. */
  private static final Set<String> NEW_CLAUSE =
      Set.of(
          "that",
          "which",
          "where",
          "when",
          "whenever",
          "if",
          "so",
          "because",
          "while",
          "whether",
          "who",
          "how",
          "after",
          "before",
          "unless",
          "until",
          "since",
          "as");

  private static final Set<String> ARTICLES = Set.of("a", "an", "the");

  private FirstWord() {}

  /**
   * @param note the part of the prose that lies inside any quotes around all of it
   * @param capitalAfterLabel whether to write "DRA: Fixed", as the Kubernetes release team does
   */
  static void check(Prose prose, Span note, boolean capitalAfterLabel, Findings findings) {
    String text = prose.text();
    int start = afterLabels(text, note);
    List<Span> sentence = sentenceAt(text, start, note.end());
    if (sentence.size() < 2) {
      return;
    }
    Span first = sentence.get(0);
    String word = first.of(text);
    String lower = word.toLowerCase(Locale.ROOT);
    String past = OPENERS.contains(lower) ? lower : Verbs.pastOf(lower);
    if (past == null || !word.regionMatches(1, lower, 1, word.length() - 1)) {
      return;
    }
    boolean wrongTense = !past.equals(lower) && isVerb(text, sentence);
    boolean capital =
        start == note.start()
            || (capitalAfterLabel && !OPENERS.contains(lower))
            || Character.isUpperCase(word.charAt(0));
    String form = wrongTense ? past : lower;
    String right = capital ? Character.toUpperCase(form.charAt(0)) + form.substring(1) : form;
    if (right.equals(word)) {
      return;
    }
    List<Edit> edits = new ArrayList<>(List.of(new Edit(first, right)));
    if (wrongTense) {
      addJoinedVerbs(text, sentence, edits);
    }
    String advice = wrongTense ? "Use the past tense: " : "Start with a capital: ";
    findings
        .report(first, advice + Findings.quote(right) + ".")
        .fix(Fix.offered("Change to " + right, edits));
  }

  /**
   * Skips labels such as "kubeadm:" and "ACTION REQUIRED:". What follows the latter is no change.
   */
  private static int afterLabels(String text, Span note) {
    List<Span> words = sentenceAt(text, note.start(), note.end());
    for (int i = 0; i < Math.min(MAX_LABEL_WORDS, words.size() - 1); i++) {
      String word = words.get(i).of(text).toLowerCase(Locale.ROOT);
      if (word.endsWith(":")) {
        // "Action required: update your configuration" tells the reader what to do.
        return word.contains("required") ? note.end() : words.get(i + 1).start();
      }
      if (Verbs.pastOf(word) != null || OPENERS.contains(word)) {
        break;
      }
    }
    return note.start();
  }

  /** The runs of characters between spaces, up to the end of the sentence or the line. */
  private static List<Span> sentenceAt(String text, int start, int limit) {
    List<Span> words = new ArrayList<>();
    int end = Math.min(limit, Lines.end(text, start));
    for (int at = start; at < end; ) {
      int wordEnd = Lines.wordEnd(text, at, end);
      words.add(new Span(at, wordEnd));
      if (wordEnd > at && ".;".indexOf(text.charAt(wordEnd - 1)) >= 0) {
        break;
      }
      at = Lines.trimmedStart(text, wordEnd, end);
    }
    return words;
  }

  private static boolean isVerb(String text, List<Span> sentence) {
    String word = lower(text, sentence.get(0));
    String next = lower(text, sentence.get(1));
    if (ARTICLES.contains(next)) {
      return true;
    }
    if (next.equals("-")
        || MAIN_VERBS.contains(next)
        || (AFTER_NOUN.contains(next) && !TAKE_PREPOSITION.contains(word + " " + next))) {
      return false;
    }
    for (int i = 2; Verbs.isAlsoNoun(word) && i < sentence.size(); i++) {
      String later = lower(text, sentence.get(i));
      if (NEW_CLAUSE.contains(later)) {
        break;
      }
      if (MAIN_VERBS.contains(later)) {
        return false;
      }
    }
    // An adjective's noun has a verb of its own, which need not be one that is known here.
    return !word.equals("default") || next.equals("to");
  }

  /** In "Add a flag and remove the old one", both verbs change. */
  private static void addJoinedVerbs(String text, List<Span> sentence, List<Edit> edits) {
    boolean afterTo = false;
    for (int i = 1; i < sentence.size() - 2; i++) {
      String word = lower(text, sentence.get(i));
      String next = sentence.get(i + 1).of(text);
      String past = Verbs.pastOf(next);
      if (NEW_CLAUSE.contains(word) || MAIN_VERBS.contains(word)) {
        return;
      }
      // "Add a flag to list and delete pods": there "to" opens a clause, unlike in "to beta".
      afterTo |= word.equals("to") && !isDestination(next);
      if (word.equals("and")
          && past != null
          && !past.equals(next)
          && !afterTo
          && isThirdPerson(next) == isThirdPerson(lower(text, sentence.get(0)))
          && (!Verbs.isAlsoNoun(next)
              || Set.of("a", "an", "the", "it", "them")
                  .contains(lower(text, sentence.get(i + 2))))) {
        edits.add(new Edit(sentence.get(i + 1), past));
      }
    }
  }

  private static boolean isDestination(String word) {
    return ARTICLES.contains(word)
        || !Character.isLowerCase(word.charAt(0))
        || word.startsWith("alpha")
        || word.startsWith("beta")
        || word.startsWith("stable")
        || word.chars().anyMatch(Character::isDigit);
  }

  private static boolean isThirdPerson(String verb) {
    return verb.endsWith("s") && !verb.endsWith("ss");
  }

  private static String lower(String text, Span word) {
    return word.of(text).toLowerCase(Locale.ROOT);
  }
}
