package changelogls.workspace;

import changelogls.lint.Failures;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that is open in the editor. Only the {@link Workspace} touches it, under its lock. */
final class Document {
  final Location location;
  private int version;
  private Project project;

  /** Null past the size limit, until the editor sends a whole text that is within it. */
  private @Nullable Text text;

  /** Null unless the file is a changelog; of other files only the text is followed. */
  private @Nullable Snapshot snapshot;

  Document(Location location, int version, String content, Project project) {
    this.location = location;
    this.version = version;
    this.project = project;
    restart(content);
  }

  int version() {
    return version;
  }

  Project project() {
    return project;
  }

  @Nullable Snapshot snapshot() {
    return snapshot;
  }

  boolean isChangelog() {
    return location.isChangelog(project.settings());
  }

  boolean isTooLarge() {
    return text == null;
  }

  void change(int newVersion, List<Change> changes) {
    version = newVersion;
    for (Change change : changes) {
      if (text != null) {
        edit(text, change.asEditOf(text));
      } else if (change.isWhole()) {
        restart(change.text());
      }
    }
    if (snapshot != null && snapshot.version() != version) {
      adopt(snapshot.changelog());
    }
  }

  void moveTo(Project newProject) {
    project = newProject;
    if (snapshot != null && isChangelog()) {
      adopt(snapshot.changelog());
    } else {
      parse();
    }
  }

  private void restart(String content) {
    text = content.length() > Limits.MAX_FILE_SIZE ? null : Text.of(content);
    parse();
  }

  private void edit(Text before, Edit edit) {
    if (before.length() + edit.growth() > Limits.MAX_FILE_SIZE) {
      text = null;
      snapshot = null;
      return;
    }
    try {
      if (snapshot != null) {
        adopt(snapshot.changelog().edited(edit));
        return;
      }
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not follow an edit of " + location.uri(), e);
    }
    // Whatever the parser does, the text stays in step with the editor's.
    text = before.edited(edit);
    parse();
  }

  private void parse() {
    try {
      if (text != null && isChangelog()) {
        adopt(Changelog.parse(text));
        return;
      }
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not read " + location.uri(), e);
    }
    snapshot = null;
  }

  private void adopt(Changelog changelog) {
    text = changelog.text();
    snapshot = new Snapshot(location, version, changelog, project, snapshot);
  }
}
