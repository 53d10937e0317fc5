package changelogls.assist.actions;

import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.SectionNames;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves an entry to another kind of change in its release, adding that heading if need be. */
final class MoveActions {
  private static final int MAX_KINDS = 12;

  private MoveActions() {}

  static List<Action> at(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    int origin = changelog.startOf(release);
    Entry entry = release.entryAt(selection.start() - origin);
    while (entry != null && entry.parent() != null) {
      entry = entry.parent();
    }
    Section parent = entry == null ? null : entry.section().parent();
    if (entry == null
        || parent == null
        || entry.section().isUrgentNotes()
        || selection.end() - origin > entry.lines().end()) {
      return List.of();
    }
    if (!EntryEdits.isFree(release, entry) || !release.conflictMarkers().isEmpty()) {
      return List.of();
    }
    Section own = entry.section();
    Map<String, String> kinds = new LinkedHashMap<>();
    changelog
        .style()
        .sections()
        .at(own.level(), release)
        .forEach(name -> kinds.putIfAbsent(Heading.keyOf(name), name));
    List<String> order = List.copyOf(kinds.keySet());
    Map<String, Section> present = new HashMap<>();
    for (Section sibling : parent.subsections()) {
      if (sibling.level() == own.level() && sibling.listsEntries()) {
        present.putIfAbsent(sibling.key(), sibling);
        if (SectionNames.isKind(sibling)) {
          kinds.putIfAbsent(sibling.key(), sibling.title());
        }
      }
    }
    kinds.remove(own.key());

    String lines = release.slice(entry.lines());
    // A heading with nothing under it would be a fault of its own.
    boolean last =
        own.subsections().isEmpty() && own.body().size() == entry.passages().size() + trailers(own);
    Edit removal = (last ? own.removal() : EntryEdits.remove(release, entry)).shift(origin);
    List<Action> actions = new ArrayList<>();
    for (Map.Entry<String, String> kind : kinds.entrySet()) {
      Section target = present.get(kind.getKey());
      Section after = following(parent, own, order, kind.getKey());
      List<Edit> edits;
      if (target != null) {
        edits = List.of(appended(changelog, release, target, lines), removal);
      } else if (last && own.equals(after == null ? firstSibling(own) : after)) {
        edits = List.of(new Edit(own.titleSpan().shift(origin), kind.getValue()));
      } else {
        edits =
            List.of(newSection(changelog, release, own, after, kind.getValue(), lines), removal);
      }
      if (actions.size() < MAX_KINDS) {
        actions.add(new Action(Action.Purpose.REWRITE, "Move to " + kind.getValue(), edits));
      }
    }
    return actions;
  }

  private static Section firstSibling(Section own) {
    List<Section> siblings = Objects.requireNonNull(own.parent()).subsections();
    return siblings.stream().filter(s -> s.level() == own.level()).findFirst().orElse(own);
  }

  private static int trailers(Section section) {
    return (int)
        section.body().stream()
            .filter(p -> p.kind() == Block.Kind.DEFINITION || p.kind() == Block.Kind.FILLER)
            .count();
  }

  /** With the indentation and bullet of the list that it joins, or it would not be part of it. */
  private static Edit appended(Changelog changelog, Release release, Section target, String lines) {
    Block model = target.entries().isEmpty() ? null : target.entries().get(0).head().block();
    String moved = EntryEdits.indented(lines, model == null ? 0 : model.indent());
    char bullet = model == null ? ' ' : model.source().charAt(model.contentStart());
    return EntryEdits.append(
        changelog,
        release,
        target,
        "-*+".indexOf(bullet) < 0 ? moved : moved.replaceFirst("^(\\s*)[-*+]", "$1" + bullet));
  }

  /** The sibling that a new kind goes after: the last that comes before it in the usual order. */
  private static @Nullable Section following(
      Section parent, Section own, List<String> order, String key) {
    Section after = null;
    for (Section sibling : parent.subsections()) {
      if (sibling.level() == own.level()
          && (sibling.equals(own) || SectionNames.isKind(sibling))
          && order.indexOf(sibling.key()) < order.indexOf(key)) {
        after = sibling;
      }
    }
    return after;
  }

  private static Edit newSection(
      Changelog changelog,
      Release release,
      Section own,
      @Nullable Section after,
      String title,
      String lines) {
    int origin = changelog.startOf(release);
    Section first = firstSibling(own);
    int at = origin + (after != null ? after.contentEnd() : first.previousContentEnd());
    // The entry's own heading is the model, so its marks and spacing carry over.
    Span titleSpan = own.titleSpan();
    String heading =
        release.slice(new Span(own.span().start(), titleSpan.start()))
            + title
            + release.slice(new Span(titleSpan.end(), own.bodySpan().start()));
    String text =
        String.join(
            changelog.text().lineBreakAt(at), (heading + lines.stripTrailing()).lines().toList());
    String gap = changelog.text().lineBreakAt(at).repeat(2);
    return after == null && first.previousContentEnd() == first.span().start()
        ? Edit.insert(at, text + gap)
        : Edit.insert(at, gap + text);
  }
}
