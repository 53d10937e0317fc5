package changelogls.workspace;

import changelogls.index.Summary;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One version of an open changelog. It never changes, so any thread may work on it. */
public final class Snapshot {
  private final Location location;
  private final int version;
  private final Changelog changelog;
  private final Project project;
  private final SaveScope saveScope;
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
      @Nullable Snapshot earlier) {
    this.location = location;
    this.version = version;
    this.changelog = changelog;
    this.project = project;
    this.saveScope = earlier != null ? earlier.saveScope : new SaveScope(changelog);
    this.summaries = earlier != null ? earlier.summaries : new Summary.Maker();
    this.report = earlier != null ? earlier.report : null;
  }

  public Location location() {
    return location;
  }

  public int version() {
    return version;
  }

  public Changelog changelog() {
    return changelog;
  }

  public Text text() {
    return changelog.text();
  }

  public Project project() {
    return project;
  }

  /** Worked out on first use, so that the versions within a burst of edits are never checked. */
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

  /** The safe fixes that are due on saving. */
  public List<Edit> editsOnSave() {
    List<Span> scope = saveScope.in(changelog, project.settings().fixOnSave());
    return scope.isEmpty() ? List.of() : FixAll.onSave(report(), scope).edits();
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
