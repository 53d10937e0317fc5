package changelogls.lint.rules.pullrequest;

import changelogls.facts.PrId;
import changelogls.lint.Citations;
import changelogls.lint.Context;
import changelogls.lint.Fix;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A pull request that an entry names as the source of its change, not one that it only mentions.
 *
 * @param origin where the passage starts in the release
 */
public record CreditedPr(Entry entry, Passage passage, int origin, Reference reference, PrId id) {
  /** An entry with more references than this sums up a body of work. */
  private static final int MAX_REFERENCES = 20;

  /** Without links that show another number, which are reference-mismatch's to report. */
  static List<CreditedPr> by(Release release, Entry entry, Context context) {
    Credit credit = entry.credit();
    List<Reference> references = credit != null ? credit.references() : entry.citations();
    List<CreditedPr> all = new ArrayList<>(1);
    for (int i = 0; i < references.size() && references.size() <= MAX_REFERENCES; i++) {
      Reference reference = references.get(i);
      int origin = entry.originOf(reference);
      Passage passage = release.passages().get(release.passages().indexAt(origin));
      PrId id = idOf(passage, reference, context);
      if (id != null && (credit != null || isSetApart(passage, reference))) {
        all.add(new CreditedPr(entry, passage, origin, reference, id));
      }
    }
    return all;
  }

  /** The entry's one pull request; null if it has none or several. */
  public static @Nullable CreditedPr only(Release release, Entry entry, Context context) {
    List<CreditedPr> all = by(release, entry, context);
    return all.size() == 1 ? all.get(0) : null;
  }

  public static @Nullable PrId idOf(Passage passage, Reference reference, Context context) {
    PrId id = Citations.idOf(passage, reference, context.definitions(), context.facts());
    return id == null || Citations.otherNumberShown(reference, id) > 0 ? null : id;
  }

  /** Whether it opens its passage or a parenthesis. */
  static boolean isSetApart(Passage passage, Reference reference) {
    int start = reference.span().start();
    return start - passage.block().text().start() <= 1
        || passage.source().startsWith("(", start - 1);
  }

  /** The entries that cite any of the sorted numbers. This is all that most keystrokes pay. */
  static List<Entry> entriesCiting(Release release, int[] numbers) {
    List<Entry> entries = new ArrayList<>(0);
    for (int i = 0; numbers.length > 0 && i < release.entries().size(); i++) {
      List<Reference> citations = release.entries().get(i).citations();
      for (int c = 0; c < citations.size(); c++) {
        if (Arrays.binarySearch(numbers, citations.get(c).number()) >= 0) {
          entries.add(release.entries().get(i));
          break;
        }
      }
    }
    return entries;
  }

  /** The release's cited numbers that pass a test, sorted. */
  static int[] numbersIn(Release release, IntPredicate test) {
    return release.entries().stream()
        .flatMap(entry -> entry.citations().stream())
        .mapToInt(Reference::number)
        .filter(number -> number > 0 && test.test(number))
        .sorted()
        .toArray();
  }

  /** The numbers that a Kubernetes release gives to two notes, which duplicate-pr reports. */
  public static Set<Integer> contestedIn(Release release) {
    Set<Integer> contested = new HashSet<>();
    Map<Integer, Entry> firstByNumber = new HashMap<>();
    for (Entry entry : release.entries()) {
      if (release.isKubernetesStyle() && entry.hasKubernetesCredit()) {
        int number = entry.citations().get(0).number();
        Entry first = firstByNumber.putIfAbsent(number, entry);
        if (first != null
            && first.fingerprint() != entry.fingerprint()
            && (first.isInListOf(entry)
                || !first.authors().get(0).sameAs(entry.authors().get(0)))) {
          contested.add(number);
        }
      }
    }
    return contested;
  }

  public Span span() {
    return reference.span().shift(origin);
  }

  /** The number that the facts give to the entry's text, if that is another; else 0. */
  public int rightNumber(Context context) {
    return IntendedNumber.of(context, entry.passages(), id);
  }

  public Fix renumbered(int number) {
    return IntendedNumber.fix(reference, origin, number);
  }
}
