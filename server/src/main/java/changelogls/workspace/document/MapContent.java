package changelogls.workspace.document;

import changelogls.text.Edit;
import changelogls.text.Text;
import changelogls.workspace.project.Project;
import java.util.List;

/** An open release-notes map: its text, and where the user is typing. */
final class MapContent implements Content {
  private final DocumentLocation location;
  private Text text;
  private int typingAt = HalfTyped.NOWHERE;

  MapContent(DocumentLocation location, Text text) {
    this.location = location;
    this.text = text;
  }

  @Override
  public Text change(List<TextChange> changes) {
    for (TextChange change : changes) {
      Edit edit = change.asEditOf(text);
      boolean keystroke = changes.size() == 1 && HalfTyped.isKeystroke(edit);
      typingAt = HalfTyped.cursorAfter(edit, keystroke, typingAt);
      text = text.edited(edit);
    }
    return text;
  }

  @Override
  public boolean saved() {
    boolean wasTyping = typingAt != HalfTyped.NOWHERE;
    typingAt = HalfTyped.NOWHERE;
    return wasTyping;
  }

  @Override
  public MapVersion asVersion(int version, Project project) {
    return new MapVersion(location, version, text, project, typingAt);
  }
}
