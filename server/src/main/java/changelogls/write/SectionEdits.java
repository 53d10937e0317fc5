package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.SuppressionComment;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Removes and merges sections. */
public final class SectionEdits {
  private SectionEdits() {}

  /**
   * Moves all that {@code later} holds into {@code first}, in the coordinates of the file. There
   * are no edits if its subsections would not be subsections there.
   */
  public static List<Edit> merge(
      Changelog changelog, Release release, Section later, Section first) {
    Passages passages = release.passages();
    int last = later.lastIndex();
    int bodyEnd =
        later.subsections().isEmpty()
            ? last + 1
            : passages.skipLeadInBack(later.subsections().get(0).firstIndex());
    List<Edit> edits = new ArrayList<>();
    if (later.bodyIndex() < bodyEnd) {
      edits.add(appendBody(changelog, release, later, bodyEnd, first));
    }
    if (bodyEnd <= last) {
      int level = later.subsections().get(0).level();
      if (later.subsections().stream().anyMatch(own -> own.level() <= first.level())
          || first.subsections().stream().anyMatch(other -> other.level() < level)) {
        return List.of();
      }
      String text = passages.slice(passages.start(bodyEnd), passages.lastLineEnd(last));
      edits.add(
          Spacing.insertAfter(changelog, release, first.lastIndex(), Spacing.BLANK_LINE, text));
    }
    edits.add(remove(release, later).shift(changelog.startOf(release)));
    return ContentsEdits.keptUpToDate(changelog, edits, true);
  }

  /** Takes out a section with its subsections and suppression comments. Relative to the release. */
  static Edit remove(Release release, Section section) {
    int first = section.firstIndex();
    while (first > 0 && SuppressionComment.isAboutNext(release.passages().get(first - 1))) {
      first--;
    }
    return Spacing.remove(release, first, section.lastIndex());
  }

  /** The entries take the bullet of the list that they join. All else is copied as it is. */
  private static Edit appendBody(
      Changelog changelog, Release release, Section later, int bodyEnd, Section first) {
    Passages passages = release.passages();
    MainList list = new MainList(changelog, release, first);
    int start = passages.start(later.bodyIndex());
    String body = passages.slice(start, passages.lastLineEnd(bodyEnd - 1));
    List<Edit> bullets = new ArrayList<>();
    Bullet bullet = list.nextBullet();
    Bullet above = list.lastBullet();
    int next = later.bodyIndex();
    for (Entry entry : later.entries()) {
      if (EntryText.firstIndex(release, entry) != next) {
        break;
      }
      Span span = new Span(passages.start(next), EntryText.spanOf(release, entry).end());
      bullets.add(
          new Edit(span.shift(-start), EntryText.of(release, entry).writtenWith(bullet, above)));
      above = bullet;
      bullet = bullet.next();
      next = entry.lastIndex() + 1;
    }
    String text = Edits.apply(body, bullets);
    int end = first.lastBodyIndex();
    // A closing paragraph may explain the last entry above it, so it is not parted from that entry.
    boolean closesWithText =
        !first.entries().isEmpty()
            && first.entries().get(first.entries().size() - 1).lastIndex() < end
            && !list.isFollowedByOthers();
    return closesWithText
        ? Spacing.insertAfter(changelog, release, end, Spacing.BLANK_LINE, text)
        : list.append(text, !bullets.isEmpty());
  }
}
