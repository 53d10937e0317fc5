package changelogls.index;

import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a passage that names a PR, a person or a SIG.
 *
 * @param span the part that the reader sees, such as {@code #12}
 * @param mention null for a SIG
 */
public record NamedSpan(Subject subject, Span span, @Nullable Mention mention) {
  static List<NamedSpan> in(Passage passage) {
    SigList sigs = passage.sigs();
    if (passage.mentions().isEmpty() && sigs == null) {
      return List.of();
    }
    List<NamedSpan> names = new ArrayList<>();
    for (Mention mention : passage.mentions()) {
      Subject subject = Subject.of(mention);
      Link link = mention.link();
      if (subject != null) {
        boolean shown = !(mention instanceof Reference reference) || reference.shown() != null;
        names.add(
            new NamedSpan(
                subject,
                link == null ? mention.span() : shown ? link.text() : link.target(),
                mention));
      }
    }
    for (Span name : sigs == null ? List.<Span>of() : sigs.names()) {
      names.add(new NamedSpan(Subject.ofSig(name.of(passage.source())), name, null));
    }
    return names;
  }

  /** The name under a cursor, which may be anywhere in its link. */
  public static @Nullable NamedSpan at(Passage passage, int offset) {
    for (NamedSpan named : in(passage)) {
      if ((named.mention == null ? named.span : named.mention.span()).touches(offset)) {
        return named;
      }
    }
    return null;
  }
}
