package changelogls.workspace;

import changelogls.lint.Finding;
import changelogls.lint.MapReport;
import changelogls.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One version of an open release-notes map. */
public final class MapVersion implements CheckedVersion {
  private final Location location;
  private final int version;
  private final Text text;
  private final Project project;
  private final int typingAt;
  private @Nullable MapReport report;

  MapVersion(Location location, int version, Text text, Project project, int typingAt) {
    this.location = location;
    this.version = version;
    this.text = text;
    this.project = project;
    this.typingAt = typingAt;
  }

  @Override
  public Location location() {
    return location;
  }

  @Override
  public int version() {
    return version;
  }

  @Override
  public Text text() {
    return text;
  }

  public Project project() {
    return project;
  }

  @Override
  public synchronized MapReport report() {
    if (report == null) {
      report = project.checkMap(location.fileName(), text.toString());
    }
    return report;
  }

  @Override
  public List<Finding> shownFindings() {
    return HalfTyped.leftOutOf(Unchecked.findingsAndFailures(report()), text, typingAt);
  }
}
