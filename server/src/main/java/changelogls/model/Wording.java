package changelogls.model;

import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.Arrays;
import java.util.List;

/**
 * What an entry says, apart from its credit, letter case, punctuation, articles and word endings.
 * Each word is a hash, so comparing two wordings touches no text.
 */
public final class Wording {
  /** Shorter texts, such as "Fix typo", are rightly used for different changes. */
  private static final int MIN_WORDS = 3;

  /** In fewer words than this, one more word is another statement. */
  private static final int MIN_WORDS_FOR_AN_EXTRA = 7;

  private final int[] stems;

  /** Which words change a statement by being there: numbers, names, code and negations. */
  private final boolean[] weighty;

  private final int wordCount;
  private final long key;
  private final long openingKey;
  private final long closingKey;

  Wording(int[] stems, boolean[] weighty, int wordCount) {
    this.stems = stems;
    this.weighty = weighty;
    this.wordCount = wordCount;
    this.key = hash(0, stems.length);
    int edge = Math.min(stems.length, MIN_WORDS_FOR_AN_EXTRA / 2);
    this.openingKey = hash(0, edge) + 1;
    this.closingKey = ~hash(stems.length - edge, stems.length);
  }

  static Wording of(Passage passage) {
    String source = passage.source();
    Stemmer stemmer = new Stemmer(source, passage.literals());
    if (passage.kind() == Block.Kind.CODE) {
      stemmer.read(0, source.length());
      return stemmer.wording();
    }
    Span text = passage.block().text();
    SigList sigs = passage.sigs();
    Credit credit = passage.credit();
    int end = sigs != null ? sigs.span().start() : text.end();
    int creditStart = credit != null ? credit.span().start() : end;
    boolean checkbox = source.regionMatches(true, text.start(), "[x] ", 0, 4);
    int at = text.start() + (checkbox ? 3 : 0);
    boolean opensWithReference = false;
    for (Mention mention : passage.mentions()) {
      stemmer.read(at, Math.min(creditStart, mention.span().start()));
      at = mention.span().end();
      Link link = mention.link();
      boolean inSentence = at <= creditStart && !(opensWithReference && stemmer.wordCount() <= 1);
      if (mention instanceof Handle) {
        if (inSentence && !source.startsWith(")", at)) {
          stemmer.addName(mention.id());
        }
      } else if (((Reference) mention).shown() == null
          && link != null
          && link.form() == Link.Form.INLINE) {
        stemmer.read(link.text().start(), link.text().end());
      } else if (stemmer.wordCount() == 0) {
        opensWithReference = true;
      } else if (inSentence && !source.startsWith("(", mention.span().start() - 1)) {
        stemmer.addName(mention.id());
      }
    }
    stemmer.read(at, creditStart);
    return stemmer.wording();
  }

  static Wording join(List<Wording> parts) {
    int length = 0;
    int words = 0;
    for (Wording part : parts) {
      length += part.stems.length;
      words += part.wordCount;
    }
    int[] stems = new int[length];
    boolean[] weighty = new boolean[length];
    int at = 0;
    for (Wording part : parts) {
      System.arraycopy(part.stems, 0, stems, at, part.stems.length);
      System.arraycopy(part.weighty, 0, weighty, at, part.stems.length);
      at += part.stems.length;
    }
    return new Wording(stems, weighty, words);
  }

  public boolean isDistinctive() {
    return wordCount >= MIN_WORDS && stems.length > 0;
  }

  /** Equal for wordings that are {@link #sameAs} each other. */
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

  public boolean sameAs(Wording other) {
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
    return !weighty[extra]
        && Arrays.equals(stems, extra + 1, stems.length, other.stems, extra, other.stems.length);
  }

  private long hash(int from, int to) {
    long hash = 0;
    for (int i = from; i < to; i++) {
      hash = Hashes.add(hash, stems[i]);
    }
    return hash;
  }
}
