package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts a section's entries as the Kubernetes generator does: by their text, character by
 * character. Where labels divide the section, the entries under each label are sorted on their own.
 */
final class SortAction {
  private SortAction() {}

  static List<Action> at(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    Section section = release.sectionAt(selection.start() - changelog.startOf(release));
    List<Edit> edits = new ArrayList<>();
    for (List<Entry> list : sortableLists(release, section.entries())) {
      Map<Entry, String> texts = new HashMap<>();
      list.forEach(entry -> texts.put(entry, release.slice(entry.span()).substring(1).strip()));
      List<Entry> sorted = new ArrayList<>(list);
      sorted.sort(Comparator.comparing(entry -> texts.getOrDefault(entry, "")));
      edits.addAll(EntryEdits.reorder(changelog, release, list, sorted));
    }
    String name = section.title().isEmpty() ? "this list" : section.title();
    return edits.isEmpty()
        ? List.of()
        : List.of(new Action(Action.Purpose.REWRITE, "Sort the entries of " + name, edits));
  }

  /** There are none if the order may matter: with numbers, or text or comments between entries. */
  private static List<List<Entry>> sortableLists(Release release, List<Entry> entries) {
    Map<Integer, List<Entry>> byGroup = new LinkedHashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      boolean followsDirectly =
          i == 0
              ? !SuppressionComment.isAboutNext(
                  release.passages().get(Math.max(0, entry.firstIndex() - 1)))
              : entry.firstIndex() == entries.get(i - 1).lastIndex() + 1
                  && entry.head().indent() == entries.get(i - 1).head().indent();
      boolean label = Labels.isLabelBullet(release, entry);
      if (!followsDirectly
          || entry.isNumbered()
          || !(label || EntryEdits.canMove(release, entry))) {
        return List.of();
      }
      if (!label) {
        byGroup.computeIfAbsent(entry.group(), group -> new ArrayList<>()).add(entry);
      }
    }
    return List.copyOf(byGroup.values());
  }
}
