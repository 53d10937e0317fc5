package changelogls.workspace.document;

import changelogls.text.Text;
import changelogls.workspace.project.Project;
import java.util.List;

/** What has been read from an open document. Its {@link Document} calls it, under its own lock. */
interface Content {
  /** Follows the changes, and returns the new text. */
  Text change(List<TextChange> changes);

  /** Returns whether saving has changed what there is to show. */
  boolean saved();

  /** The present state, without checking it yet. */
  DocumentVersion asVersion(int version, Project project);
}
