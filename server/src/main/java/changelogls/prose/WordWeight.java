package changelogls.prose;

import java.util.HashMap;
import java.util.Map;

/** How much a word adds to what a text says. This is the one stop list. */
enum WordWeight {
  /** Says nothing, and is left out. */
  FILLER("a an the is are was were be been now that"),
  /** Tells "move to" from "move in", but does not make two texts alike. */
  CONNECTIVE("of to in for and on with"),
  ORDINARY(""),
  /** Changes a statement by being there: a negation, and any number, name or code. */
  DECISIVE("no not never non without only revert");

  private static final Map<Integer, WordWeight> BY_STEM = new HashMap<>();

  static {
    for (WordWeight weight : values()) {
      char[] chars = weight.words.toCharArray();
      for (Tokenizer word = new Tokenizer(chars, 0, chars.length); word.next(); ) {
        BY_STEM.put(Stemmer.stem(chars, word.start, word.end), weight);
      }
    }
  }

  private final String words;

  WordWeight(String words) {
    this.words = words;
  }

  static WordWeight of(int stem) {
    return BY_STEM.getOrDefault(stem, ORDINARY);
  }
}
