package changelogls.workspace.document;

import changelogls.lint.Finding;
import changelogls.text.Text;
import java.util.List;

/** One version of an open document of any kind. It never changes, so any thread may work on it. */
public interface DocumentVersion {
  DocumentLocation location();

  int version();

  Text text();

  /** What the editor should show. This may run the rules, so no lock is held while calling it. */
  List<Finding> shownFindings();

  /** The offset around which findings matter most, should there be too many to show. */
  default int focus() {
    return 0;
  }
}
