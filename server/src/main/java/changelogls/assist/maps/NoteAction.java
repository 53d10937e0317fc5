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
  private static final String SAVE = "Save this note to its map and the JSON";

  /** An action that may undo an edit outside the draft says so in its title. */
  public static List<NoteAction> on(DraftEntry entry, Changelog changelog, Context context) {
    List<NoteAction> actions = new ArrayList<>();
    try {
      if (entry.wasEditedOutsideDraft()) {
        String cautious = "Save this note, except the parts where its map may be newer";
        actions.add(saving(cautious, entry, context, false));
        actions.add(saving(SAVE + ", overwriting what they say", entry, context, true));
      } else {
        actions.add(saving(SAVE, entry, context, false));
      }
      List<Edit> removal =
          EntryEdits.removeFromFile(changelog, entry.release(), entry.credited().entry());
      List<FileChange> changes = new NoteSaver(context).dropping(entry);
      actions.add(new NoteAction("Drop this note and delete its map", removal, changes));
    } catch (Refusal refusal) {
      // The entry or its map has a finding that says what stands in the way.
    }
    actions.removeIf(action -> action.changes.isEmpty());
    return actions;
  }

  private static NoteAction saving(
      String title, DraftEntry entry, Context context, boolean overwrite) throws Refusal {
    NoteSaver saver = new NoteSaver(context);
    saver.save(entry, overwrite);
    return new NoteAction(title, List.of(), saver.changes());
  }
}
