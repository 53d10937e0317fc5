package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.SectionNames;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Moves an entry to another kind of change in its release, adding that heading if need be. */
final class MoveActions {
  /** More would not fit a menu, and each offer costs a pass over the release's headings. */
  private static final int MAX_KINDS = 12;

  private MoveActions() {}

  static List<Action> at(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    int origin = changelog.startOf(release);
    Entry innermost = changelog.entryAt(selection.start());
    if (innermost == null) {
      return List.of();
    }
    Entry entry = innermost.outermost();
    Section own = entry.section();
    Section parent = own.parent();
    if (parent == null
        || own.isUrgentNotes()
        || selection.end() - origin > entry.lines().end()
        || !EntryEdits.canMove(release, entry)) {
      return List.of();
    }
    Map<String, String> kinds = new LinkedHashMap<>();
    for (String name : changelog.style().sections().at(own.level(), release)) {
      kinds.putIfAbsent(Heading.keyOf(name), name);
    }
    for (Section sibling : parent.subsections()) {
      if (sibling.level() == own.level() && SectionNames.isKind(sibling)) {
        kinds.putIfAbsent(sibling.key(), sibling.title());
      }
    }
    kinds.remove(own.key());
    List<Action> actions = new ArrayList<>();
    for (String kind : kinds.values().stream().limit(MAX_KINDS).toList()) {
      List<Edit> edits = EntryEdits.moveToSection(changelog, release, entry, kind);
      actions.add(new Action(Action.Purpose.REWRITE, "Move to " + kind, edits));
    }
    return actions;
  }
}
