package changelogls.prose;

import changelogls.text.Hashes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a text says, apart from letter case, punctuation, articles and word endings. Each word is a
 * hash, so comparing two wordings touches no text.
 */
public final class Wording {
  /** Shorter texts, such as "Fix typo", are rightly used for different changes. */
  private static final int MIN_WORDS = 3;

  /** In fewer words than this, one more word is another statement. */
  private static final int MIN_WORDS_FOR_AN_EXTRA = 7;

  /** A note's opening tells what it is about, and reading no further keeps comparing it cheap. */
  private static final int MAX_WORDS_FOR_LIKENESS = 600;

  private final int[] stems;

  private final WordWeight[] weights;

  private final int wordCount;
  private final long key;
  private final long openingKey;
  private final long closingKey;

  // Worked out on first use. Threads may race to do so, and come to equal values.
  private volatile int @Nullable [] topics;

  Wording(int[] stems, WordWeight[] weights, int wordCount) {
    this.stems = stems;
    this.weights = weights;
    this.wordCount = wordCount;
    this.key = hash(0, stems.length);
    int edge = Math.min(stems.length, MIN_WORDS_FOR_AN_EXTRA / 2);
    this.openingKey = hash(0, edge) + 1;
    this.closingKey = ~hash(stems.length - edge, stems.length);
  }

  public static Wording join(List<Wording> parts) {
    int length = 0;
    int words = 0;
    for (Wording part : parts) {
      length += part.stems.length;
      words += part.wordCount;
    }
    int[] stems = new int[length];
    WordWeight[] weights = new WordWeight[length];
    int at = 0;
    for (Wording part : parts) {
      System.arraycopy(part.stems, 0, stems, at, part.stems.length);
      System.arraycopy(part.weights, 0, weights, at, part.stems.length);
      at += part.stems.length;
    }
    return new Wording(stems, weights, words);
  }

  /** Whether it is long enough that another entry would not say it by chance. */
  public boolean isDistinctive() {
    return wordCount >= MIN_WORDS && stems.length > 0;
  }

  /** Equal for wordings that have the same words in the same order. */
  public long key() {
    return key;
  }

  /** Whether it is long enough to be {@link #nearlySameAs} a wording that is not the same. */
  public boolean allowsExtraWord() {
    return stems.length >= MIN_WORDS_FOR_AN_EXTRA;
  }

  /** One extra word leaves this or the {@link #closingKey} as it was. */
  public long openingKey() {
    return openingKey;
  }

  public long closingKey() {
    return closingKey;
  }

  private boolean sameAs(Wording other) {
    return key == other.key && Arrays.equals(stems, other.stems);
  }

  /**
   * The same, or the same but for one extra ordinary word. A replaced word does not count: entries
   * that differ in one word nearly always speak of different things.
   */
  public boolean nearlySameAs(Wording other) {
    if (stems.length < other.stems.length) {
      return other.nearlySameAs(this);
    }
    if (stems.length != other.stems.length + 1 || !other.allowsExtraWord()) {
      return sameAs(other);
    }
    int extra = Arrays.mismatch(stems, other.stems);
    return weights[extra] != WordWeight.DECISIVE
        && Arrays.equals(stems, extra + 1, stems.length, other.stems, extra, other.stems.length);
  }

  /** Whether one has all the words of the other, and then perhaps goes on. */
  public boolean extendsOrShortens(Wording other) {
    int shared = Math.min(stems.length, other.stems.length);
    return isDistinctive()
        && other.isDistinctive()
        && Arrays.equals(stems, 0, shared, other.stems, 0, shared);
  }

  /** The share of words that both have, in any order: from 0 for none to 1 for all. */
  public double likeness(Wording other) {
    int shared = topicsSharedWith(other);
    return shared == 0 ? 0 : 2.0 * shared / (topicCount() + other.topicCount());
  }

  /** How many different words both have, connectives aside. */
  public int topicsSharedWith(Wording other) {
    int[] theirs = other.topics();
    int shared = 0;
    for (int stem : topics()) {
      shared += Arrays.binarySearch(theirs, stem) >= 0 ? 1 : 0;
    }
    return shared;
  }

  /** How many different words {@link #likeness} has to go by. */
  public int topicCount() {
    return topics().length;
  }

  /** The different stems, sorted, without the connectives. */
  private int[] topics() {
    int[] known = topics;
    if (known == null) {
      // This runs for thousands of pull requests' titles, for which a stream is too slow.
      int[] sorted = new int[Math.min(stems.length, MAX_WORDS_FOR_LIKENESS)];
      int count = 0;
      for (int i = 0; i < sorted.length; i++) {
        int gap = -Arrays.binarySearch(sorted, 0, count, stems[i]) - 1;
        if (gap >= 0 && weights[i] != WordWeight.CONNECTIVE) {
          System.arraycopy(sorted, gap, sorted, gap + 1, count - gap);
          sorted[gap] = stems[i];
          count++;
        }
      }
      known = Arrays.copyOf(sorted, count);
      topics = known;
    }
    return known;
  }

  private long hash(int from, int to) {
    long hash = 0;
    for (int i = from; i < to; i++) {
      hash = Hashes.add(hash, stems[i]);
    }
    return hash;
  }
}
