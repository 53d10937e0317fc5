package changelogls.assist.maps;

import changelogls.text.Edit;
import changelogls.text.Edits;
import java.nio.file.Path;
import java.util.List;

/**
 * A change to a file beside a draft.
 *
 * @param before the text that the edits refer to; empty for a new file
 */
public record FileChange(Path path, Operation operation, String before, List<Edit> edits) {
  /** What happens to the file. */
  public enum Operation {
    CREATE,
    EDIT,
    DELETE
  }

  public String after() {
    return Edits.apply(before, edits);
  }
}
