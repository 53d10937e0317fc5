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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pull request that an entry names as the source of its change, not one that it only mentions.
 *
 * @param origin where the passage starts in the release
 */
public record CreditedPr(Entry entry, Passage passage, int origin, Reference reference, PrId id) {
  /** An entry with more references than this sums up a body of work. */
  private static final int MAX_REFERENCES = 20;

  /** The entry's pull requests. A link that shows another number is left to reference-mismatch. */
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

  /** Whether the reference comes first in its passage, or first inside parentheses. */
  static boolean isSetApart(Passage passage, Reference reference) {
    int start = reference.span().start();
    return start - passage.block().text().start() <= 1
        || passage.source().startsWith("(", start - 1);
  }

  public Span span() {
    return reference.span().shift(origin);
  }

  /** The number that the facts give to the entry's text, or 0 if they give no other. */
  public int rightNumber(Context context) {
    return IntendedNumber.of(context, entry.passages(), id);
  }

  public Fix renumbered(int number) {
    return IntendedNumber.fix(reference, origin, number);
  }
}
