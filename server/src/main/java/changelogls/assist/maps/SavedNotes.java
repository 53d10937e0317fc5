package changelogls.assist.maps;

import changelogls.assist.Refusal;
import changelogls.lint.Context;
import changelogls.model.Changelog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The outcome of saving all the notes of a draft that differ from their maps or the JSON. */
public record SavedNotes(
    List<FileChange> changes, List<DraftEntry> saved, List<HeldBack> heldBack) {
  /** Which of an entry and its map was edited last, by their history. */
  public enum Newer {
    DRAFT,
    MAP,
    UNKNOWN
  }

  /**
   * A note that was not saved.
   *
   * @param reason words that follow "because"
   * @param overwritable whether it is held back only to protect an edit outside the draft
   */
  public record HeldBack(DraftEntry entry, String reason, boolean overwritable) {}

  /**
   * Works out the changes, and makes none.
   *
   * @param overwrite whether the draft wins over edits in the maps and the JSON
   */
  public static SavedNotes of(
      Changelog changelog,
      Context context,
      Function<DraftEntry, Newer> history,
      boolean overwrite) {
    NoteSaver saver = new NoteSaver(context);
    List<DraftEntry> saved = new ArrayList<>();
    List<HeldBack> heldBack = new ArrayList<>();
    Set<Integer> done = new HashSet<>();
    for (DraftEntry entry : DraftEntry.allIn(changelog, context)) {
      if (!entry.differs() || !done.add(entry.number())) {
        continue;
      }
      Newer newer = overwrite ? Newer.DRAFT : history.apply(entry);
      if (entry.hasRival()) {
        heldBack.add(new HeldBack(entry, "two entries give it different texts", false));
      } else if (!context.facts().draft().orElseThrow().isPublished(entry.difference().note())) {
        heldBack.add(
            new HeldBack(entry, "it is marked do_not_publish, and a map would publish it", false));
      } else if (newer == Newer.MAP) {
        heldBack.add(new HeldBack(entry, "its map is newer", true));
      } else if (newer == Newer.UNKNOWN && entry.wasEditedOutsideDraft()) {
        heldBack.add(new HeldBack(entry, "its map or the JSON may be newer", true));
      } else {
        try {
          saver.save(entry, newer == Newer.DRAFT);
          saved.add(entry);
        } catch (Refusal refusal) {
          heldBack.add(new HeldBack(entry, String.valueOf(refusal.getMessage()), false));
        }
      }
    }
    return new SavedNotes(saver.changes(), saved, heldBack);
  }
}
