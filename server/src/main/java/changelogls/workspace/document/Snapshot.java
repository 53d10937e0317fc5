package changelogls.workspace.document;

import changelogls.index.Summary;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Text;
import changelogls.workspace.project.Project;
import org.jspecify.annotations.Nullable;

/** One version of an open changelog. */
public final class Snapshot extends CheckedVersion {
  private final Changelog changelog;
  private final Summary.Maker summaries;

  /** The findings of an earlier version, until this one's have been worked out from them. */
  private volatile @Nullable Report report;

  private boolean reportIsOwn;
  private volatile @Nullable Summary summary;

  Snapshot(
      DocumentLocation location,
      int version,
      Changelog changelog,
      Project project,
      int typingAt,
      @Nullable Snapshot earlier) {
    super(location, version, project, typingAt);
    this.changelog = changelog;
    this.summaries = earlier != null ? earlier.summaries : new Summary.Maker();
    this.report = earlier != null ? earlier.report : null;
  }

  public Changelog changelog() {
    return changelog;
  }

  @Override
  public Text text() {
    return changelog.text();
  }

  @Override
  public synchronized Report report() {
    Report known = report;
    if (known == null || !reportIsOwn) {
      known =
          known == null
              ? project().check(changelog)
              : known.updated(changelog, project().contextFor(changelog));
      report = known;
      reportIsOwn = true;
    }
    return known;
  }

  @Override
  public int focus() {
    return changelog.startOf(changelog.current());
  }

  public Summary summary() {
    Summary known = summary;
    if (known == null) {
      known =
          summaries.summarize(
              location().uri(), location().fileName(), changelog, project().settings());
      summary = known;
    }
    return known;
  }
}
