package changelogls.write;

import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Shown;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Changes the references and the SIG list of an entry. */
public final class CreditEdits {
  private CreditEdits() {}

  /**
   * Changes a reference's number. A link's definition is left alone, since other entries may use
   * it.
   *
   * @param origin where the reference's passage starts
   */
  public static List<Edit> renumber(Reference reference, int origin, int number) {
    List<Edit> edits = new ArrayList<>();
    Shown shown = reference.shown();
    Target target = reference.target();
    Link link = reference.link();
    boolean labelled =
        link != null && !link.hasUrl() && link.target().start() != link.text().start();
    if (shown != null && !labelled) {
      edits.add(new Edit(shown.idSpan(), Integer.toString(number)).shift(origin));
    }
    if (target != null && (shown == null || !shown.idSpan().overlaps(target.idSpan()))) {
      edits.add(new Edit(target.idSpan(), Integer.toString(number)).shift(origin));
    }
    return edits;
  }

  /** Adds one entry's references and SIGs to another's. Relative to the release. */
  public static List<Edit> copy(Release release, Entry from, Entry to) {
    List<Edit> edits = new ArrayList<>(List.of(addReferences(release, from, to)));
    addSigs(release, from, to, edits);
    return edits;
  }

  private static Edit addReferences(Release release, Entry from, Entry to) {
    Span fromCredit = from.creditSpan();
    Span toCredit = to.creditSpan();
    if (fromCredit != null && toCredit != null) {
      return Edit.insert(toCredit.end(), " " + release.slice(fromCredit));
    }
    StringBuilder references = new StringBuilder();
    for (Reference reference : from.citations()) {
      references.append(", ").append(release.slice(from.spanOf(reference)));
    }
    return Edit.insert(
        to.spanOf(to.citations().get(to.citations().size() - 1)).end(), references.toString());
  }

  private static void addSigs(Release release, Entry from, Entry to, List<Edit> edits) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    names.addAll(to.last().sigNames());
    if (!names.addAll(from.last().sigNames())) {
      return;
    }
    String list = SigList.format(List.copyOf(names));
    SigList present = to.last().sigs();
    edits.add(
        present == null
            ? Edit.insert(to.span().end(), " " + list)
            : new Edit(present.span(), list).shift(release.passages().start(to.lastIndex())));
  }
}
