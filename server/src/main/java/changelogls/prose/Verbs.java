package changelogls.prose;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verbs with which people describe changes, and their past tense. Words are in lower case. */
public final class Verbs {
  private static final String REGULAR =
      """
      accept add address adjust adopt align allow announce apply avoid bump clarify clean \
      consider consolidate convert correct create decouple decrease define delete demote \
      deprecate detect disable disallow document eliminate enable enforce enhance ensure expand \
      expose extend fix generate graduate handle harden honor ignore implement improve include \
      increase initialize integrate introduce migrate mitigate modify move normalize optimize \
      populate preserve prevent promote propagate provide publish raise recognize reduce refactor \
      refine reject relax remove rename reorder replace require resolve respect restore restrict \
      retire revert revise rework simplify treat unify validate verify warn""";

  /** These also open sentences as nouns or adjectives, as in "Log messages are shorter". */
  private static final String REGULAR_OR_NOUN =
      """
      change check default display downgrade export fail force limit lock mark pass print \
      record report retry return show start support switch track update upgrade use""";

  private static final String IRREGULAR =
      """
      bring:brought drop:dropped emit:emitted forbid:forbade hide:hid keep:kept make:made \
      omit:omitted permit:permitted pin:pinned rewrite:rewrote send:sent stop:stopped""";

  private static final String IRREGULAR_OR_NOUN = "build:built log:logged run:ran skip:skipped";

  private static final Map<String, String> PAST = new HashMap<>();
  private static final Set<String> NOUNS = new HashSet<>();

  static {
    add(REGULAR, false);
    add(REGULAR_OR_NOUN, true);
    add(IRREGULAR, false);
    add(IRREGULAR_OR_NOUN, true);
  }

  private Verbs() {}

  /** Gives "added" for "add", "adds" and "added", and null for a word that it does not know. */
  public static @Nullable String pastOf(String word) {
    return PAST.get(word);
  }

  /** Whether the word often opens a sentence as a noun, as "support" and "changes" do. */
  public static boolean isAlsoNoun(String word) {
    return NOUNS.contains(word);
  }

  private static void add(String verbs, boolean alsoNouns) {
    for (String listed : verbs.split(" ", -1)) {
      int colon = listed.indexOf(':');
      String verb = colon < 0 ? listed : listed.substring(0, colon);
      String cut = verb.substring(0, verb.length() - 1);
      boolean changesY = verb.endsWith("y") && !verb.endsWith("ay");
      String stem = changesY ? cut + "i" : verb.endsWith("e") ? cut : verb;
      boolean hisses =
          verb.endsWith("s") || verb.endsWith("x") || verb.endsWith("sh") || verb.endsWith("ch");
      String thirdPerson = changesY || hisses ? stem + "es" : verb + "s";
      String past = colon < 0 ? stem + "ed" : listed.substring(colon + 1);
      PAST.put(verb, past);
      PAST.put(thirdPerson, past);
      PAST.put(past, past);
      if (alsoNouns) {
        NOUNS.add(verb);
        NOUNS.add(thirdPerson);
      }
    }
  }
}
