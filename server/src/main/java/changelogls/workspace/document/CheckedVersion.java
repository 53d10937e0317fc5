package changelogls.workspace.document;

import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.workspace.project.Project;
import java.util.List;

/** A version of a document that could be read, and so has findings with fixes. */
public abstract class CheckedVersion implements DocumentVersion {
  private final DocumentLocation location;
  private final int version;
  private final Project project;
  private final int typingAt;

  CheckedVersion(DocumentLocation location, int version, Project project, int typingAt) {
    this.location = location;
    this.version = version;
    this.project = project;
    this.typingAt = typingAt;
  }

  @Override
  public final DocumentLocation location() {
    return location;
  }

  @Override
  public final int version() {
    return version;
  }

  public final Project project() {
    return project;
  }

  /** Worked out on first use, so that the versions within a burst of edits are never checked. */
  public abstract CheckedFile report();

  /** All findings but those about what is still being typed. */
  @Override
  public final List<Finding> shownFindings() {
    return HalfTyped.leftOutOf(Unchecked.findingsAndFailures(report()), text(), typingAt);
  }
}
