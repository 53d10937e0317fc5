package changelogls.workspace.document;

import changelogls.lint.MapReport;
import changelogls.text.Text;
import changelogls.workspace.project.Project;
import org.jspecify.annotations.Nullable;

/** One version of an open release-notes map. */
public final class MapVersion extends CheckedVersion {
  private final Text text;

  private @Nullable MapReport report;

  MapVersion(DocumentLocation location, int version, Text text, Project project, int typingAt) {
    super(location, version, project, typingAt);
    this.text = text;
  }

  @Override
  public Text text() {
    return text;
  }

  @Override
  public synchronized MapReport report() {
    if (report == null) {
      report = project().checkMap(location().fileName(), text.toString());
    }
    return report;
  }
}
