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

  /** Null for as long as {@link #snapshot} is. */
  private @Nullable EditHistory history;

  private @Nullable DiskCopy disk;
  private int typingAt = Snapshot.NOT_TYPING;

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
    boolean byUser = true;
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      if (text != null) {
        Edit edit = change.asEditOf(text);
        boolean keystroke = changes.size() == 1 && HalfTyped.isKeystroke(edit);
        if (i == 0 && !keystroke && disk != null) {
          byUser = !disk.isReloadedBy(changes, text);
        }
        typingAt = byUser ? HalfTyped.cursorAfter(edit, keystroke, typingAt) : Snapshot.NOT_TYPING;
        edit(text, edit, byUser);
      } else if (change.isWhole()) {
        restart(change.text());
      }
    }
    if (snapshot != null && snapshot.version() != version) {
      adopt(snapshot.changelog());
    }
    if (!byUser && snapshot != null && history != null) {
      history.arrived(snapshot.changelog());
    }
  }

  /** Returns whether there may be more findings to show now. */
  boolean saved() {
    if (snapshot == null || history == null || disk == null) {
      return false;
    }
    disk.holds(snapshot.text());
    history.saved();
    boolean hidSome = snapshot.shownFindings().size() < snapshot.report().findings().size();
    typingAt = Snapshot.NOT_TYPING;
    adopt(snapshot.changelog());
    return hidSome;
  }

  @Nullable SaveScope saveScope() {
    if (snapshot == null || history == null || disk == null) {
      return null;
    }
    // A reload as small as a keystroke is noticed only here, since no keystroke looks at the disk.
    String unseen = disk.takeUnseen();
    if (unseen != null) {
      history.arrived(Changelog.parse(unseen));
    }
    return history.saveScope(snapshot);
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

  private void edit(Text before, Edit edit, boolean byUser) {
    if (before.length() + edit.growth() > Limits.MAX_FILE_SIZE) {
      text = null;
      snapshot = null;
      return;
    }
    try {
      if (snapshot != null && history != null) {
        Changelog edited = snapshot.changelog().edited(edit);
        history.record(new EditHistory.Step(snapshot.changelog(), edit, edited), byUser);
        adopt(edited);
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
        Changelog parsed = Changelog.parse(text);
        history = new EditHistory(parsed);
        disk = new DiskCopy(location.path(), text);
        adopt(parsed);
        return;
      }
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not read " + location.uri(), e);
    }
    snapshot = null;
  }

  private void adopt(Changelog changelog) {
    text = changelog.text();
    snapshot = new Snapshot(location, version, changelog, project, typingAt, snapshot);
  }
}
