package changelogls.write;

import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.List;

/** A change that is made in several steps, each of which reads what the steps before it wrote. */
public final class Revision {
  private Changelog changelog;
  private List<Edit> edits = List.of();

  public Revision(Changelog changelog) {
    this.changelog = changelog;
  }

  /** The changelog as the steps so far have left it. */
  public Changelog changelog() {
    return changelog;
  }

  /** Makes edits that are in the coordinates of {@link #changelog}. */
  public void apply(List<Edit> step) {
    edits = Edits.compose(edits, changelog.text(), step);
    List<Edit> sorted = Edits.sorted(step);
    for (int i = sorted.size() - 1; i >= 0; i--) {
      changelog = changelog.edited(sorted.get(i));
    }
  }

  /** All steps together, in the coordinates of the original text. */
  public List<Edit> edits() {
    return edits;
  }
}
