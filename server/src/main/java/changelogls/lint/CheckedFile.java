package changelogls.lint;

import changelogls.text.Edit;
import changelogls.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of a changelog or a map, with its findings. */
public sealed interface CheckedFile permits Report, MapReport {
  Text text();

  Context context();

  /** In the order of the text, with offsets from the start of the file. */
  List<Finding> findings();

  /** The names of the rules that threw, whose findings may be missing. */
  List<String> failedRules();

  /** Why no fix may be applied unless a person picks it, in words that follow "because". */
  @Nullable String obstacleToFixes();

  default boolean allowsAutomaticFixes() {
    return obstacleToFixes() == null;
  }

  /** All the edits of a fix for one of the findings. */
  List<Edit> editsOf(Fix fix, Finding finding);

  /** The file once the edits, which are sorted, have been made. */
  CheckedFile after(List<Edit> edits);
}
