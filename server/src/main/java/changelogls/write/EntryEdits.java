package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Removes, moves and reorders entries. An entry's suppression comments go where it goes. */
public final class EntryEdits {
  private EntryEdits() {}

  /** Relative to the release. A label for the next list stays, even on the entry's last line. */
  public static Edit remove(Release release, Entry entry) {
    int first = EntryText.firstIndex(release, entry);
    if (!Labels.lastLineIsLabel(release, entry)) {
      return Spacing.remove(release, first, entry.lastIndex());
    }
    Passages passages = release.passages();
    Block last = passages.get(entry.lastIndex()).block();
    int label = passages.start(entry.lastIndex()) + Lines.start(last.source(), last.contentEnd());
    return Edit.delete(new Span(passages.start(first), label));
  }

  /** In the coordinates of the file. The entry's heading goes too if nothing is left under it. */
  public static List<Edit> removeFromFile(Changelog changelog, Release release, Entry entry) {
    return ContentsEdits.keptUpToDate(
        changelog, List.of(takeOut(changelog, release, entry)), isAlone(release, entry));
  }

  /**
   * Whether it is clear what belongs to the entry. That is not so if code stands below it without
   * being indented, if it may be or hold a label, or if a comment on a line of text ties it to a
   * neighbour.
   */
  public static boolean canMove(Release release, Entry entry) {
    Passages passages = release.passages();
    int above = EntryText.firstIndex(release, entry) - 1;
    int below = entry.lastIndex() + 1;
    return release.conflictMarkers().isEmpty()
        && (below == passages.size() || passages.get(below).kind() != Block.Kind.CODE)
        && !Labels.mayBeOrHoldLabel(release, entry)
        && !endsWithSuppression(passages.get(entry.lastIndex()))
        && (above < 0 || !endsWithSuppression(passages.get(above)));
  }

  /** Moves an entry to the section {@code kind} beside its own. In the coordinates of the file. */
  public static List<Edit> moveToSection(
      Changelog changelog, Release release, Entry entry, String kind) {
    Section own = entry.section();
    Section parent = Objects.requireNonNull(own.parent());
    SectionTitle title = new SectionTitle(own.level(), kind);
    if (isAlone(release, entry) && title.findIn(parent.subsections()) == null) {
      int place = SectionOrder.placeOfHeading(changelog.style().sections(), release, parent, title);
      if (place == own.lastIndex()
          || place == release.passages().skipLeadInBack(own.firstIndex()) - 1) {
        // The new section would take the place of the emptied one, so only the title changes.
        Edit retitle = new Edit(own.titleSpan().shift(changelog.startOf(release)), kind);
        return ContentsEdits.keptUpToDate(changelog, List.of(retitle), true);
      }
    }
    Additions additions = new Additions(changelog, release);
    additions.add(parent, List.of(title), EntryText.of(release, entry));
    return move(changelog, release, entry, additions);
  }

  /**
   * Moves an entry to Urgent Upgrade Notes. If the release has none, they are made above {@code
   * changesByKind}. In the coordinates of the file.
   */
  public static List<Edit> moveToUrgentNotes(
      Changelog changelog, Release release, Entry entry, Section changesByKind) {
    EntryText text = EntryText.of(release, entry);
    Section urgent = null;
    for (Section section : release.sections()) {
      urgent = section.isUrgentNotes() ? section : urgent;
    }
    if (urgent != null) {
      Additions additions = new Additions(changelog, release);
      additions.add(urgent, List.of(), text);
      return move(changelog, release, entry, additions);
    }
    String marks = "#".repeat(changesByKind.level());
    String notes =
        String.join(
            Spacing.BLANK_LINE,
            marks + " " + KubernetesHeadings.URGENT_TITLE,
            marks + "# " + KubernetesHeadings.URGENT_SUBTITLE,
            MainList.newList(changelog, List.of(text)),
            "");
    int above = release.passages().skipLeadInBack(changesByKind.firstIndex());
    int at = changelog.startOf(release) + release.passages().start(above);
    Edit insert = Spacing.replace(changelog, new Span(at, at), notes);
    // The heading that the new notes are put above stays, even if nothing is left under it.
    Edit removal =
        entry.section().equals(changesByKind)
            ? remove(release, entry).shift(changelog.startOf(release))
            : takeOut(changelog, release, entry);
    return ContentsEdits.keptUpToDate(changelog, List.of(insert, removal), true);
  }

  /**
   * Moves an entry to another release, under the same headings. In the coordinates of the file.
   *
   * @param to null for a pending release that has to be made
   */
  public static List<Edit> moveToRelease(
      Changelog changelog, Release from, Entry entry, @Nullable Release to) {
    List<SectionTitle> titles = SectionTitle.leadingTo(entry.section());
    Additions additions = new Additions(changelog, to, from.packageName());
    additions.add(to == null ? null : to.sections().get(0), titles, EntryText.of(from, entry));
    return move(changelog, from, entry, additions);
  }

  /**
   * Puts entries that have no suppression comments in another order, in the coordinates of the
   * file. Each takes the bullet of its new place.
   */
  public static List<Edit> reorder(
      Changelog changelog, Release release, List<Entry> places, List<Entry> newOrder) {
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      Entry place = places.get(i);
      if (!place.equals(newOrder.get(i))) {
        Span span = EntryText.spanOf(release, place).shift(changelog.startOf(release));
        String text = EntryText.of(release, newOrder.get(i)).writtenWith(Bullet.of(place), null);
        edits.add(Spacing.replace(changelog, span, text));
      }
    }
    return edits;
  }

  private static List<Edit> move(Changelog changelog, Release from, Entry entry, Additions to) {
    List<Edit> edits = new ArrayList<>(to.ownEdits());
    edits.add(takeOut(changelog, from, entry));
    return ContentsEdits.keptUpToDate(changelog, edits, to.makesHeadings() || isAlone(from, entry));
  }

  private static Edit takeOut(Changelog changelog, Release release, Entry entry) {
    return (isAlone(release, entry)
            ? SectionEdits.remove(release, entry.section())
            : remove(release, entry))
        .shift(changelog.startOf(release));
  }

  private static boolean isAlone(Release release, Entry entry) {
    Section section = entry.section();
    return section.level() > 0
        && EntryText.firstIndex(release, entry) == section.bodyIndex()
        && entry.lastIndex() == section.lastIndex()
        && !Labels.lastLineIsLabel(release, entry);
  }

  private static boolean endsWithSuppression(Passage passage) {
    return !passage.isComment() && !SuppressionComment.in(passage).isEmpty();
  }
}
