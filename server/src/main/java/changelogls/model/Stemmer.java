package changelogls.model;

import changelogls.model.reference.Ids;
import changelogls.text.Span;
import java.util.Arrays;
import java.util.List;

/** Turns prose into one hash for each word that carries meaning. */
final class Stemmer {
  private static final int[] FILLERS = hashes("a an the is are was were be been now that");
  private static final int[] NEGATIONS = hashes("no not never non without only revert");

  /** One bit for each listed word, which spares most words the search. */
  private static final long LISTED_BITS = bitsOf(FILLERS) | bitsOf(NEGATIONS);

  private final char[] source;
  private final List<Span> literals;
  private int nextLiteral;
  private int[] stems = new int[24];
  private boolean[] weighty = new boolean[24];
  private int count;
  private int wordCount;

  Stemmer(String source, List<Span> literals) {
    this.source = source.toCharArray();
    this.literals = literals;
  }

  void read(int from, int to) {
    char[] chars = source;
    for (int at = from; at < to; ) {
      int start = at;
      boolean name = false;
      for (; at < to; at++) {
        char c = chars[at];
        if (c < 'a' || c > 'z') {
          if (!isWordChar(c)) {
            break;
          }
          name |= at > start || c <= '9';
        }
      }
      if (at > start) {
        addWord(start, at, name);
      } else if (isSign(chars[at++])) {
        addWord(start, at, false);
      }
    }
  }

  void addName(String name) {
    add(hash(name.toCharArray(), 0, name.length()), true);
  }

  Wording wording() {
    return new Wording(Arrays.copyOf(stems, count), Arrays.copyOf(weighty, count), wordCount);
  }

  int wordCount() {
    return wordCount;
  }

  private void addWord(int start, int end, boolean name) {
    wordCount++;
    while (nextLiteral < literals.size() && literals.get(nextLiteral).end() <= start) {
      nextLiteral++;
    }
    boolean code = nextLiteral < literals.size() && literals.get(nextLiteral).start() < start;
    int hash = hash(source, start, name ? end : stemEnd(source, start, end));
    boolean listed = ((LISTED_BITS >>> hash) & 1) != 0;
    if (code || !listed || !contains(FILLERS, hash)) {
      // Joined to the word before it, as in "api/v2" or "doc,http", it is part of a name.
      boolean joined =
          start > 1 && source[start - 1] != ' ' && "/,._".indexOf(source[start - 1]) >= 0;
      add(hash, name || code || joined || (listed && contains(NEGATIONS, hash)));
    }
  }

  private void add(int hash, boolean isWeighty) {
    if (count == stems.length) {
      stems = Arrays.copyOf(stems, count * 2);
      weighty = Arrays.copyOf(weighty, count * 2);
    }
    weighty[count] = isWeighty;
    stems[count++] = hash;
  }

  /** Drops the endings that tell "fix", "fixes", "fixed" and "fixing" apart. */
  private static int stemEnd(char[] source, int start, int end) {
    int stem = end;
    char last = source[end - 1];
    if (last == 'g' && end - start > 5 && source[end - 3] == 'i' && source[end - 2] == 'n') {
      stem -= 3;
    } else if (end - start > 3 && (last == 's' || (last == 'd' && source[end - 2] == 'e'))) {
      stem--;
    }
    return stem - start > 3 && source[stem - 1] == 'e' ? stem - 1 : stem;
  }

  private static int hash(char[] source, int start, int end) {
    int hash = 0;
    for (int at = start; at < end; at++) {
      char c = source[at];
      hash = hash * 16_777_619 + (c < 128 ? c | 0x20 : Character.toLowerCase(c));
    }
    return hash;
  }

  private static boolean isWordChar(char c) {
    return c < 128
        ? (c >= 'A' && c <= 'Z') || Ids.isDigit(c)
        : Character.isLetterOrDigit(c) && !isSign(c);
  }

  /** A character that is a word by itself: an ideograph, or an operator as in "C++". */
  private static boolean isSign(char c) {
    return c < 128 ? c == '+' || c == '<' || c == '>' : c >= 0x2E80 && Character.isLetter(c);
  }

  private static boolean contains(int[] hashes, int hash) {
    for (int known : hashes) {
      if (known == hash) {
        return true;
      }
    }
    return false;
  }

  private static long bitsOf(int[] hashes) {
    long bits = 0;
    for (int hash : hashes) {
      bits |= 1L << hash;
    }
    return bits;
  }

  private static int[] hashes(String words) {
    String[] split = words.split(" ");
    int[] hashes = new int[split.length];
    for (int i = 0; i < split.length; i++) {
      char[] word = split[i].toCharArray();
      hashes[i] = hash(word, 0, stemEnd(word, 0, word.length));
    }
    return hashes;
  }
}
