package changelogls.lint.rules.reference;

import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.model.Changelog;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Mention;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For {@link ReferenceMalformed}: proves a repair safe by trying it. A repair is made unasked only
 * if it lies in the entry's credit and leaves that complete. Prose and half-typed text stay.
 */
final class CreditRepairs {
  private CreditRepairs() {}

  /** The repairs of a passage are tried together, since one credit may need several. */
  static void offerUnproven(Passage passage, List<Finding> found, Definitions definitions) {
    List<Edit> edits = new ArrayList<>();
    for (Finding finding : found) {
      for (Fix fix : finding.fixes()) {
        if (fix.safety() == Fix.Safety.SAFE) {
          edits.addAll(fix.ownEdits());
        }
      }
    }
    if (edits.isEmpty()) {
      return;
    }
    List<Edit> sorted = Edits.sorted(edits);
    Span proven = overlap(sorted) ? null : creditAfter(sorted, passage, definitions);
    for (Finding finding : found) {
      boolean inCredit = proven != null && proven.overlaps(finding.span());
      finding.fixes().replaceAll(fix -> fix.safeOnlyIf(inCredit));
    }
  }

  /** The part of the passage that the edits turn into a complete credit, if they do. */
  private static @Nullable Span creditAfter(
      List<Edit> edits, Passage passage, Definitions definitions) {
    // Parsed on its own, a nested bullet with its indentation would be code.
    int origin = passage.block().contentStart();
    String text = Edits.apply(passage.source(), edits).substring(origin);
    Passage mended = Changelog.parse(text).passageAt(0);
    boolean inEntry =
        passage.kind() == Block.Kind.ITEM
            || (passage.kind() == Block.Kind.PARAGRAPH
                && (passage.indent() > 0 || mended.hasKubernetesCredit()));
    Span credit = inEntry ? completeCredit(mended, definitions) : null;
    return credit == null
        ? null
        : new Span(before(origin + credit.start(), edits), before(origin + credit.end(), edits));
  }

  private static @Nullable Span completeCredit(Passage passage, Definitions definitions) {
    Credit credit = passage.credit();
    if (credit != null && isComplete(passage, credit, definitions)) {
      return credit.span();
    }
    // Some styles put the credit first: "- [#5](url): Fixed a leak."
    Mention first = passage.references().isEmpty() ? null : passage.references().get(0);
    boolean opensEntry =
        first != null
            && first.span().start() == passage.block().text().start()
            && first.span().end() < passage.block().text().end()
            && formOf(first) == Link.Form.INLINE
            && credit == null;
    return first != null && opensEntry ? first.span() : null;
  }

  private static boolean isComplete(Passage passage, Credit credit, Definitions definitions) {
    String source = passage.source();
    int open = 0;
    int at = credit.span().start();
    for (Mention mention : passage.mentions()) {
      if (!credit.span().contains(mention.span())) {
        continue;
      }
      // A bare URL that nothing sets apart may be what the sentence is about.
      boolean inSentence =
          formOf(mention) == Link.Form.URL && !credit.parenthesised() && credit.authors().isEmpty();
      if (inSentence || lacksTarget(passage, mention, definitions)) {
        return false;
      }
      for (; at < mention.span().start() && open >= 0; at++) {
        open += source.charAt(at) == '(' ? 1 : source.charAt(at) == ')' ? -1 : 0;
      }
      at = mention.span().end();
    }
    SigList sigs = passage.sigs();
    int end = sigs == null ? passage.block().text().end() : sigs.span().start();
    String rest = source.substring(at, Math.max(at, end)).strip();
    return open >= 0 && (rest.equals(")".repeat(open)) || rest.equals(")".repeat(open) + "."));
  }

  /** Whether it is in square brackets that no URL follows and no definition explains. */
  static boolean lacksTarget(Passage passage, Mention mention, Definitions definitions) {
    Link link = mention.link();
    return link != null && definitions.urlOf(passage, link) == null;
  }

  private static Link.@Nullable Form formOf(Mention mention) {
    Link link = mention.link();
    return link == null ? null : link.form();
  }

  /** Where an offset of the edited text was before the edits. */
  private static int before(int offset, List<Edit> sorted) {
    int growth = 0;
    for (Edit edit : sorted) {
      if (edit.span().start() + growth >= offset) {
        break;
      }
      growth += edit.growth();
    }
    return offset - growth;
  }

  private static boolean overlap(List<Edit> sorted) {
    for (int i = 1; i < sorted.size(); i++) {
      if (sorted.get(i).span().start() < sorted.get(i - 1).span().end()) {
        return true;
      }
    }
    return false;
  }
}
