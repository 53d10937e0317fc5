package changelogls.assist.maps;

import changelogls.assist.Refusal;
import changelogls.lint.Context;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to do with a draft's entry that changes other files.
 *
 * @param edits those of the draft itself
 */
public record NoteAction(String title, List<Edit> edits, List<FileChange> changes) {
  /** An action that may undo an edit outside the draft says so in its title. */
  public static List<NoteAction> on(DraftEntry entry, Changelog changelog, Context context) {
    List<NoteAction> actions = new ArrayList<>();
    try {
      if (!entry.wasEditedOutsideDraft()) {
        add(
            actions,
            "Save this note to its map and the JSON",
            List.of(),
            saving(entry, context, false));
      } else {
        add(
            actions,
            "Save this note, except the parts where its map may be newer",
            List.of(),
            saving(entry, context, false));
        add(
            actions,
            "Save this note to its map and the JSON, overwriting what they say",
            List.of(),
            saving(entry, context, true));
      }
      List<Edit> removal =
          EntryEdits.removeFromFile(changelog, entry.release(), entry.credited().entry());
      add(
          actions,
          "Drop this note and delete its map",
          removal,
          new NoteSaver(context).dropping(entry));
    } catch (Refusal refusal) {
      // The entry or its map has a finding that says what stands in the way.
    }
    return actions;
  }

  private static List<FileChange> saving(DraftEntry entry, Context context, boolean overwrite)
      throws Refusal {
    NoteSaver saver = new NoteSaver(context);
    saver.save(entry, overwrite);
    return saver.changes();
  }

  private static void add(
      List<NoteAction> actions, String title, List<Edit> edits, List<FileChange> changes) {
    if (!changes.isEmpty()) {
      actions.add(new NoteAction(title, edits, changes));
    }
  }
}
