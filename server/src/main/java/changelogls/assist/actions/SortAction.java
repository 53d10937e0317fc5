package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts a section's entries as the Kubernetes generator does: by their text, character by
 * character.
 */
final class SortAction {
  private SortAction() {}

  static List<Action> at(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    int origin = changelog.startOf(release);
    Section section = release.sectionAt(selection.start() - origin);
    List<Entry> entries = section.entries();
    if (entries.size() < 2
        || !isOnePlainList(entries)
        || !entries.stream().allMatch(entry -> EntryEdits.isFree(release, entry))) {
      return List.of();
    }
    List<String> texts = entries.stream().map(entry -> release.slice(entry.span())).toList();
    List<String> sorted = new ArrayList<>(texts);
    sorted.sort(Comparator.comparing(text -> text.substring(1).stripLeading()));
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      if (!sorted.get(i).equals(texts.get(i))) {
        edits.add(new Edit(entries.get(i).span().shift(origin), sorted.get(i)));
      }
    }
    return edits.isEmpty()
        ? List.of()
        : List.of(
            new Action(
                Action.Purpose.REWRITE,
                "Sort the entries of "
                    + (section.title().isEmpty() ? "this list" : section.title()),
                edits));
  }

  /** Text or a comment between entries belongs to its place, and numbers state an order. */
  private static boolean isOnePlainList(List<Entry> entries) {
    for (int i = 1; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      Entry previous = entries.get(i - 1);
      if (entry.firstIndex() != previous.lastIndex() + 1
          || entry.isNumbered()
          || entry.head().indent() != previous.head().indent()) {
        return false;
      }
    }
    return true;
  }
}
