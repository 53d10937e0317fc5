package changelogls.workspace.saving;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import changelogls.workspace.document.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the user has done to a changelog since it was opened, as far as saving needs to know. */
public final class EditHistory {
  /** One edit, with the changelog on both sides of it. */
  public record Step(Changelog before, Edit edit, Changelog after) {}

  /** An entry's fingerprint, and its place in the file. */
  private record PlacedEntry(long fingerprint, Span span) {}

  private final EditedSpans edited = new EditedSpans();

  /** What was typed, copied singly or brought back. Saving removes none of it. */
  private final EditedSpans kept = new EditedSpans();

  /** The fingerprints of removed entries. Editors do not say that an edit is an undo. */
  private final Set<Long> removed = new HashSet<>();

  private final DiskPassages fromDisk;

  /** The one entry that the last edit added, if that was taken for a reload. */
  private @Nullable Span reloadedAlone;

  public EditHistory(Changelog opened) {
    this.fromDisk = new DiskPassages(opened);
  }

  /**
   * Notes one edit.
   *
   * @param byUser false if it brings text from disk
   */
  public void record(Step step, boolean byUser) {
    Edit edit = step.edit;
    edited.follow(edit, step.before.text());
    kept.follow(edit, step.before.text());
    Span inserted = new Span(0, edit.text().length()).shift(edit.span().start());
    boolean changesLines = step.before.text().lineCount() != step.after.text().lineCount();
    List<PlacedEntry> added = changesLines ? addedEntries(step, inserted) : List.of();
    reloadedAlone = !byUser && added.size() == 1 ? added.get(0).span : null;
    if (!byUser) {
      return;
    }
    edited.add(inserted);
    if (added.size() <= 1) {
      keepVisiblePart(edit);
    }
    for (PlacedEntry entry : added) {
      if (added.size() == 1 || removed.contains(entry.fingerprint)) {
        kept.add(entry.span);
      }
    }
  }

  /** Notes a text that is on disk without the editor having saved it. */
  public void arrived(Changelog onDisk) {
    fromDisk.add(onDisk);
  }

  /**
   * An editor that saves without asking for fixes can write a copied line before we have heard of
   * it, which then looks like a reload.
   */
  public void saved() {
    if (reloadedAlone != null) {
      kept.add(reloadedAlone);
    }
  }

  public SaveScope saveScope(Snapshot snapshot) {
    reloadedAlone = null;
    return new SaveScope(snapshot, edited.list(), kept.list(), fromDisk);
  }

  /** Pressing Enter beside an entry does not make that entry the user's own. */
  private void keepVisiblePart(Edit edit) {
    String text = edit.text();
    int start = Lines.trimmedStart(text, 0, text.length());
    int end = Lines.trimmedEnd(text, start, text.length());
    if (start < end || text.isEmpty()) {
      kept.add(new Span(start, end).shift(edit.span().start()));
    }
  }

  /** The entries of which there are more after the step. Notes those of which there are fewer. */
  private List<PlacedEntry> addedEntries(Step step, Span inserted) {
    Map<Long, Integer> left = new HashMap<>();
    for (PlacedEntry entry : entriesAt(step.before, step.edit.span())) {
      left.merge(entry.fingerprint, 1, Integer::sum);
    }
    List<PlacedEntry> added = new ArrayList<>();
    for (PlacedEntry entry : entriesAt(step.after, inserted)) {
      if (left.merge(entry.fingerprint, -1, Integer::sum) < 0) {
        added.add(entry);
      }
    }
    left.values().removeIf(count -> count <= 0);
    removed.addAll(left.keySet());
    return added;
  }

  /** The outermost entries whose first passage the span touches. */
  private static List<PlacedEntry> entriesAt(Changelog changelog, Span span) {
    List<PlacedEntry> found = new ArrayList<>();
    // The character before the span is the same on both sides of an edit, and so is its entry.
    int start = Math.max(0, span.start() - 1);
    for (int i = changelog.indexAt(start); i <= changelog.indexAt(span.end()); i++) {
      Release release = changelog.releases().get(i);
      int origin = changelog.start(i);
      int first = release.passages().indexAt(Math.max(0, start - origin));
      int last = release.passages().indexAt(Math.min(release.length(), span.end() - origin));
      for (Entry entry : release.entries()) {
        if (entry.firstIndex() >= first && entry.firstIndex() <= last) {
          found.add(new PlacedEntry(entry.fingerprint(), entry.span().shift(origin)));
          first = entry.lastIndex() + 1;
        }
      }
    }
    return found;
  }
}
