package changelogls.prose;

import changelogls.text.Span;
import java.util.Arrays;
import java.util.List;

/** Collects a {@link Wording} from the parts of a text that say something, from left to right. */
public final class WordingBuilder {
  private final char[] chars;
  private final List<Span> code;
  private int nextCode;
  private int[] stems = new int[24];
  private WordWeight[] weights = new WordWeight[24];
  private int count;
  private int wordCount;

  /** Every word inside the {@code code} spans is decisive. */
  public WordingBuilder(String text, List<Span> code) {
    this.chars = text.toCharArray();
    this.code = code;
  }

  public WordingBuilder read(int from, int to) {
    for (Tokenizer word = new Tokenizer(chars, from, to); word.next(); ) {
      wordCount++;
      int start = word.start;
      int stem =
          word.isName
              ? Stemmer.whole(chars, start, word.end)
              : Stemmer.stem(chars, start, word.end);
      WordWeight weight = isCode(start) ? WordWeight.DECISIVE : WordWeight.of(stem);
      if (weight != WordWeight.FILLER) {
        // A word that is joined to the one before, as in "api/v2" or "doc,http", is part of a name.
        boolean joined = start > 1 && "/,._".indexOf(chars[start - 1]) >= 0;
        add(stem, word.isName || joined ? WordWeight.DECISIVE : weight);
      }
    }
    return this;
  }

  /** Adds a handle or a reference that the sentence speaks of. */
  public void addName(String name) {
    add(Stemmer.whole(name.toCharArray(), 0, name.length()), WordWeight.DECISIVE);
  }

  /** How many words were read so far, fillers included. */
  public int wordCount() {
    return wordCount;
  }

  public Wording build() {
    return new Wording(Arrays.copyOf(stems, count), Arrays.copyOf(weights, count), wordCount);
  }

  private boolean isCode(int offset) {
    while (nextCode < code.size() && code.get(nextCode).end() <= offset) {
      nextCode++;
    }
    return nextCode < code.size() && code.get(nextCode).start() < offset;
  }

  private void add(int stem, WordWeight weight) {
    if (count == stems.length) {
      stems = Arrays.copyOf(stems, count * 2);
      weights = Arrays.copyOf(weights, count * 2);
    }
    weights[count] = weight;
    stems[count++] = stem;
  }
}
