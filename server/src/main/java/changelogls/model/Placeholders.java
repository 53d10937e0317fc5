package changelogls.model;

import changelogls.model.reference.Credit;
import changelogls.model.reference.Ids;
import changelogls.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises text that stands where an entry would, and describes no change. */
public final class Placeholders {
  /** Why the text is there. */
  public enum Meaning {
    /** It says that there is nothing to tell: "NONE", "No", "_Nothing yet._" */
    NOTHING,
    /** It keeps a place for the next contributor: "Your contribution here." */
    INVITATION,
    /** Someone meant to replace it: "TODO", "...", "Describe your change". */
    UNFINISHED
  }

  /** Longer text is a real entry, and is not read at all. A template's sentence fits in this. */
  private static final int MAX_LENGTH = 80;

  private static final Set<String> NOTHING_ALONE =
      Set.of("n a", "na", "nil", "empty", "release note none", "not applicable");

  /** "No longer crashes" is an entry, so only these words may follow "no", "none" or "nothing". */
  private static final Set<String> AFTER_NOTHING =
      words(
          "yet so far known here new has changed change changes notable significant user facing"
              + " visible unreleased breaking issues reported in for this release version to"
              + " report note notes needed required entries currently at the moment");

  private static final Set<String> UNFINISHED_ALONE =
      Set.of("todo", "to do", "tbd", "tba", "wip", "fixme", "xxx", "placeholder", "coming soon");

  /** A template asks for an entry in these words and no others: "Add your changes here". */
  private static final Set<String> TEMPLATE_WORDS =
      words(
          "add put insert write enter describe list a an the your new next short brief one line"
              + " of this contribution contributions change changes entry entries changelog"
              + " release note notes description summary feature features fix fixes text pr"
              + " id number non trivial goes go here below above");

  private static final Set<String> DENIALS = Set.of("no", "none", "nothing");

  private static final Set<String> FIRST_WORDS =
      firstWords(List.of(NOTHING_ALONE, UNFINISHED_ALONE, TEMPLATE_WORDS, DENIALS));

  private Placeholders() {}

  public static boolean is(Entry entry) {
    return meaningOf(entry) != null;
  }

  /** Null for a real entry. One with nested bullets or further paragraphs is always real. */
  public static @Nullable Meaning meaningOf(Entry entry) {
    return entry.firstIndex() == entry.lastIndex() ? meaningOf(entry.head()) : null;
  }

  /** Judges a bullet or a paragraph by its text before any credit. Null if that is real text. */
  public static @Nullable Meaning meaningOf(Passage passage) {
    if (passage.knownToBeRealText || !passage.block().isProse()) {
      return null;
    }
    Span text = passage.block().text();
    Credit credit = passage.credit();
    int end = credit == null ? text.end() : credit.span().start();
    if (end - text.start() > MAX_LENGTH || (credit != null && end <= text.start())) {
      return null;
    }
    Meaning meaning = meaningOf(passage.source().substring(text.start(), end));
    passage.knownToBeRealText = meaning == null;
    return meaning;
  }

  /** Letter case, punctuation and emphasis do not count. Null if it is real text. */
  public static @Nullable Meaning meaningOf(String text) {
    if (text.length() > MAX_LENGTH) {
      return null;
    }
    if (text.strip().startsWith("TODO:")) {
      return Meaning.UNFINISHED;
    }
    if (!opensLikeAPlaceholder(text) || namesSomething(text)) {
      return null;
    }
    String plain = Heading.wordsOf(text, "");
    if (plain.isEmpty()) {
      return text.isBlank() || text.contains("...") || text.contains("…")
          ? Meaning.UNFINISHED
          : null;
    }
    if (UNFINISHED_ALONE.contains(plain)) {
      return Meaning.UNFINISHED;
    }
    String[] words = plain.split(" ");
    boolean denies = DENIALS.contains(words[0]);
    if (NOTHING_ALONE.contains(plain) || (denies && allIn(AFTER_NOTHING, words, 1))) {
      return Meaning.NOTHING;
    }
    if (plain.startsWith("your ") && plain.contains(" goes here")) {
      return Meaning.INVITATION;
    }
    if (words.length < 2 || !allIn(TEMPLATE_WORDS, words, 0)) {
      return null;
    }
    // "[#PR ID] Description of the change" shows contributors the form, and stays for the next.
    if (plain.endsWith(" here") || plain.startsWith("pr id ") || plain.startsWith("pr number ")) {
      return Meaning.INVITATION;
    }
    return plain.contains("your ") || plain.contains("description of ") ? Meaning.UNFINISHED : null;
  }

  /** The first word settles most entries, which spares reading long lists of dependencies. */
  private static boolean opensLikeAPlaceholder(String text) {
    int start = 0;
    while (start < text.length() && !Character.isLetterOrDigit(text.charAt(start))) {
      start++;
    }
    int end = start;
    while (end < text.length() && Character.isLetterOrDigit(text.charAt(end))) {
      end++;
    }
    return start == end
        || FIRST_WORDS.contains(text.substring(start, end).toLowerCase(Locale.ROOT));
  }

  /** A number shows a real entry. */
  private static boolean namesSomething(String text) {
    return Ids.hasDigit(text) && !text.contains("goes here");
  }

  private static boolean allIn(Set<String> allowed, String[] words, int from) {
    for (int i = from; i < words.length; i++) {
      if (!allowed.contains(words[i])) {
        return false;
      }
    }
    return true;
  }

  private static Set<String> firstWords(List<Set<String>> phraseSets) {
    Set<String> first = new HashSet<>();
    for (Set<String> phrases : phraseSets) {
      for (String phrase : phrases) {
        first.add(phrase.split(" ")[0]);
      }
    }
    return first;
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
