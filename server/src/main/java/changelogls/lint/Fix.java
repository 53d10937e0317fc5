package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.prose.ProseSource;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A way to mend a finding.
 *
 * @param ownEdits edits in the finding's coordinates
 * @param furtherEdits those that need the whole file, worked out only when someone asks for them
 */
public record Fix(String title, Safety safety, List<Edit> ownEdits, @Nullable InFile furtherEdits) {
  /** When a fix is applied without being picked. */
  public enum Safety {
    /** There is one reading and nothing is lost: on saving, and by fix-all. */
    SAFE,
    /** As safe, but too many to come unasked: by fix-all only. */
    SAFE_ON_REQUEST,
    /** Never: a person has to decide. */
    OFFERED,
    /** Not even with all fixes of its rule, because it may throw away what someone has written. */
    ONE_BY_ONE
  }

  /** Edits in the coordinates of the file, for a finding that now lies at {@code finding}. */
  public interface InFile {
    List<Edit> edits(Changelog changelog, Span finding);
  }

  public static Fix safe(String title, Edit... edits) {
    return new Fix(title, Safety.SAFE, List.of(edits), null);
  }

  public static Fix offered(String title, Edit... edits) {
    return offered(title, List.of(edits));
  }

  public static Fix offered(String title, List<Edit> edits) {
    return new Fix(title, Safety.OFFERED, edits, null);
  }

  public static Fix oneByOne(String title, Edit edit) {
    return new Fix(title, Safety.ONE_BY_ONE, List.of(edit), null);
  }

  /** Offers to write another word in place of the one at {@code span}. */
  public static Fix changeTo(Span span, String word) {
    return offered("Change to " + word, new Edit(span, word));
  }

  public static Fix offeredInFile(String title, InFile edits) {
    return new Fix(title, Safety.OFFERED, List.of(), edits);
  }

  /** Safety is decided for each occurrence. */
  public Fix safeOnlyIf(boolean oneReading) {
    return oneReading ? this : new Fix(title, Safety.OFFERED, ownEdits, furtherEdits);
  }

  /** All its edits; none if it turns out that the file gives no way to make them. */
  public List<Edit> edits(Changelog changelog, Finding finding) {
    if (furtherEdits == null) {
      return ownEdits;
    }
    List<Edit> all = new ArrayList<>(furtherEdits.edits(changelog, finding.span()));
    if (!all.isEmpty()) {
      all.addAll(ownEdits);
    }
    return all;
  }

  Fix in(ProseSource note) {
    return new Fix(title, safety, note.write(ownEdits), furtherEdits);
  }

  Fix moved(IntUnaryOperator move) {
    List<Edit> moved = new ArrayList<>(ownEdits.size());
    for (Edit edit : ownEdits) {
      moved.add(new Edit(Finding.moved(edit.span(), move), edit.text()));
    }
    return new Fix(title, safety, moved, furtherEdits);
  }
}
