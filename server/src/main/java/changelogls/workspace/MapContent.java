package changelogls.workspace;

import changelogls.text.Edit;
import changelogls.text.Text;
import java.util.List;

/** An open release-notes map: its text, and where the user is typing. */
final class MapContent implements Content {
  private final Location location;
  private Text text;
  private int typingAt = HalfTyped.NOWHERE;

  MapContent(Location location, Text text) {
    this.location = location;
    this.text = text;
  }

  @Override
  public Text change(List<Change> changes) {
    for (Change change : changes) {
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
