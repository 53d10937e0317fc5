package changelogls.workspace;

import changelogls.index.Summary;
import changelogls.lint.Finding;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One version of an open changelog. */
public final class Snapshot implements CheckedVersion {
  private final Location location;
  private final int version;
  private final Changelog changelog;
  private final Project project;
  private final int typingAt;
  private final Summary.Maker summaries;

  /** The findings of an earlier version, until this one's have been worked out from them. */
  private volatile @Nullable Report report;

  private boolean reportIsOwn;
  private volatile @Nullable Summary summary;

  Snapshot(
      Location location,
      int version,
      Changelog changelog,
      Project project,
      int typingAt,
      @Nullable Snapshot earlier) {
    this.location = location;
    this.version = version;
    this.changelog = changelog;
    this.project = project;
    this.typingAt = typingAt;
    this.summaries = earlier != null ? earlier.summaries : new Summary.Maker();
    this.report = earlier != null ? earlier.report : null;
  }

  @Override
  public Location location() {
    return location;
  }

  @Override
  public int version() {
    return version;
  }

  public Changelog changelog() {
    return changelog;
  }

  @Override
  public Text text() {
    return changelog.text();
  }

  public Project project() {
    return project;
  }

  @Override
  public synchronized Report report() {
    Report known = report;
    if (known == null || !reportIsOwn) {
      known =
          known == null
              ? project.check(changelog)
              : known.updated(changelog, project.contextFor(changelog));
      report = known;
      reportIsOwn = true;
    }
    return known;
  }

  /** The findings to show, which are all but those about what is still being typed. */
  @Override
  public List<Finding> shownFindings() {
    return HalfTyped.leftOutOf(Unchecked.findingsAndFailures(report()), text(), typingAt);
  }

  @Override
  public int focus() {
    return changelog.startOf(changelog.current());
  }

  Summary summary() {
    Summary known = summary;
    if (known == null) {
      known =
          summaries.summarize(location.uri(), location.fileName(), changelog, project.settings());
      summary = known;
    }
    return known;
  }
}
