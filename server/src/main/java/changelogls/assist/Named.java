package changelogls.assist;

import changelogls.model.Mention;
import changelogls.model.Passage;
import changelogls.model.Reference;
import changelogls.model.SigList;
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
record Named(Subject subject, Span span, @Nullable Mention mention) {
  static List<Named> in(Passage passage) {
    SigList sigs = passage.sigs();
    if (passage.mentions().isEmpty() && sigs == null) {
      return List.of();
    }
    List<Named> names = new ArrayList<>();
    for (Mention mention : passage.mentions()) {
      Subject subject = Subject.of(mention);
      Link link = mention.link();
      if (subject != null) {
        boolean shown = !(mention instanceof Reference reference) || reference.shown() != null;
        names.add(
            new Named(
                subject,
                link == null ? mention.span() : shown ? link.text() : link.target(),
                mention));
      }
    }
    for (Span name : sigs == null ? List.<Span>of() : sigs.names()) {
      names.add(new Named(Subject.ofSig(name.of(passage.source())), name, null));
    }
    return names;
  }

  /** The name under a cursor, which may be anywhere in its link. */
  static @Nullable Named at(Cursor cursor) {
    for (Named named : in(cursor.passage())) {
      if ((named.mention == null ? named.span : named.mention.span()).touches(cursor.local())) {
        return named;
      }
    }
    return null;
  }
}
