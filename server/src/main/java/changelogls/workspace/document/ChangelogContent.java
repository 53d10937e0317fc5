package changelogls.workspace.document;

import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Text;
import changelogls.workspace.project.Project;
import changelogls.workspace.saving.DiskCopy;
import changelogls.workspace.saving.EditHistory;
import changelogls.workspace.saving.SaveScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open changelog: its model, who made its edits, and where the user is typing. */
final class ChangelogContent implements Content {
  private final DocumentLocation location;
  private final EditHistory history;
  private final DiskCopy disk;
  private Changelog changelog;
  private int typingAt = HalfTyped.NOWHERE;
  private @Nullable Snapshot latest;

  ChangelogContent(DocumentLocation location, Text text) {
    this.location = location;
    this.changelog = Changelog.parse(text);
    this.history = new EditHistory(changelog);
    this.disk = new DiskCopy(location.path(), text);
  }

  @Override
  public Text change(List<TextChange> changes) {
    boolean byUser = true;
    for (int i = 0; i < changes.size(); i++) {
      Edit edit = changes.get(i).asEditOf(changelog.text());
      boolean keystroke = changes.size() == 1 && HalfTyped.isKeystroke(edit);
      boolean small = keystroke || (changes.size() == 1 && staysInOneLine(edit));
      if (i == 0 && !small) {
        byUser = !disk.isReloadedBy(changes, changelog.text());
      }
      Changelog edited = changelog.edited(edit);
      history.record(new EditHistory.Step(changelog, edit, edited), byUser);
      typingAt = byUser ? HalfTyped.cursorAfter(edit, keystroke, typingAt) : HalfTyped.NOWHERE;
      changelog = edited;
    }
    if (!byUser) {
      history.arrived(changelog);
    }
    return changelog.text();
  }

  /** As accepting a completion does, which must wait for the disk no more than a keystroke. */
  private boolean staysInOneLine(Edit edit) {
    return edit.text().indexOf('\n') < 0
        && changelog.text().lineAt(edit.span().start()).contains(edit.span());
  }

  @Override
  public boolean saved() {
    disk.holds(changelog.text());
    history.saved();
    boolean wasTyping = typingAt != HalfTyped.NOWHERE;
    typingAt = HalfTyped.NOWHERE;
    return wasTyping;
  }

  @Override
  public Snapshot asVersion(int version, Project project) {
    latest =
        new Snapshot(
            location, version, changelog, project.forFile(location.fileName()), typingAt, latest);
    return latest;
  }

  SaveScope saveScope(Snapshot snapshot) {
    // A reload within one line is noticed only here, since typing never looks at the disk.
    String unseen = disk.takeUnseen();
    if (unseen != null) {
      history.arrived(Changelog.parse(unseen));
    }
    return history.saveScope(snapshot);
  }
}
