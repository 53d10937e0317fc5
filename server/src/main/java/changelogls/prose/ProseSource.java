package changelogls.prose;

import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;

/** A note as some kind of file holds it. It carries what a rule says of the prose to that file. */
public interface ProseSource {
  Prose prose();

  /** Where a part of the prose is written. */
  Span locate(Span inProse);

  /**
   * The edits of the file that change the prose as the given ones do. They may cover more, as when
   * new text needs other quotes around the whole note.
   */
  List<Edit> write(List<Edit> inProse);
}
