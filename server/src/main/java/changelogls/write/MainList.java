package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The list that a section's new entries join. That is its first list, unless that stands under a
 * label such as "On Windows:" or inside HTML such as {@code <details>}. Then, as in a section
 * without entries, a new list is started above.
 */
final class MainList {
  private final Changelog changelog;
  private final Release release;
  private final Section section;
  private final List<Entry> entries = new ArrayList<>();

  /** The index of the list's last passage, or of the passage after which it would start. */
  private int last;

  MainList(Changelog changelog, Release release, Section section) {
    this(changelog, release, section, section.bodyIndex() - 1);
  }

  /** The list that follows the section's heading or label with the index {@code opening}. */
  MainList(Changelog changelog, Release release, Section section, int opening) {
    this.changelog = changelog;
    this.release = release;
    this.section = section;
    Passages passages = release.passages();
    int end = section.lastBodyIndex();
    last = opening;
    List<Entry> below =
        section.entries().stream().filter(entry -> entry.firstIndex() > opening).toList();
    int firstEntry = below.isEmpty() ? end + 1 : EntryText.firstIndex(release, below.get(0));
    while (last + 1 < firstEntry && !Labels.setsApart(passages.get(last + 1), firstEntry <= end)) {
      last++;
    }
    for (Entry entry : below) {
      if (!continuesWith(entry)) {
        break;
      }
      entries.add(entry);
      last = entry.lastIndex();
      // Code right below an entry belongs to it, even if it is not indented.
      while (last < end && passages.get(last + 1).kind() == Block.Kind.CODE) {
        last++;
      }
    }
  }

  /** Whether a later entry or HTML block of the section is not part of this list. */
  boolean isFollowedByOthers() {
    return entries.size() < section.entries().size()
        || section.body().stream()
            .skip(last + 1 - section.bodyIndex())
            .anyMatch(passage -> Labels.setsApart(passage, false));
  }

  /** The index of a placeholder such as "None." that stands in place of the list, or -1. */
  int stalePlaceholder() {
    boolean alone = entries.size() <= 1 && last >= section.bodyIndex();
    return alone && Template.isPlaceholder(release, last) && !Template.isInvitation(release, last)
        ? last
        : -1;
  }

  /** "None." gives way to the new entries, and "Your contribution here." stays below them. */
  Edit append(List<EntryText> texts) {
    Passages passages = release.passages();
    if (texts.get(0).isBlock()) {
      String text = write(texts, nextBullet(), null, true);
      int end = section.lastBodyIndex();
      return Spacing.insertAfter(changelog, release, end, Spacing.BLANK_LINE, text);
    }
    boolean invites = last >= section.bodyIndex() && Template.isInvitation(release, last);
    if (stalePlaceholder() < 0 && !invites) {
      return append(write(texts, nextBullet(), lastBullet(), isLoose()), true);
    }
    String text =
        write(texts, Objects.requireNonNullElse(lastBullet(), nextBullet()), null, isLoose());
    int origin = changelog.startOf(release);
    if (stalePlaceholder() >= 0) {
      Span line = new Span(passages.start(last), passages.lastLineEnd(last));
      return Spacing.replace(changelog, line.shift(origin), text);
    }
    int first =
        entries.isEmpty() ? last : EntryText.firstIndex(release, entries.get(entries.size() - 1));
    String gap = entries.isEmpty() || isLoose() ? Spacing.BLANK_LINE : "\n";
    return Spacing.insert(changelog, origin + passages.start(first), text + gap);
  }

  /** Adds text at the end of the list. Text that is no entry needs a blank line above it. */
  Edit append(String text, boolean startsWithEntry) {
    if (entries.isEmpty()) {
      boolean tight =
          section.level() > 0
              && last == section.firstIndex()
              && startsWithEntry
              && !changelog.style().sections().formAt(section.level(), release).isSpaced();
      return Spacing.insertAfter(changelog, release, last, tight ? "\n" : Spacing.BLANK_LINE, text);
    }
    String gap = startsWithEntry && !isLoose() ? "\n" : Spacing.BLANK_LINE;
    Entry latest = entries.get(entries.size() - 1);
    if (Labels.lastLineIsLabel(release, latest)) {
      int at = changelog.startOf(release) + EntryText.spanOf(release, latest).end();
      return Spacing.insert(changelog, at, gap + text);
    }
    return Spacing.insertAfter(changelog, release, last, gap, text);
  }

  /** That of the entry that is indented least, so that a new entry is nested under none. */
  Bullet nextBullet() {
    Bullet outermost = null;
    for (Entry entry : entries.isEmpty() ? section.entries() : entries) {
      Bullet own = Bullet.of(entry);
      outermost = outermost == null || own.indent() <= outermost.indent() ? own : outermost;
    }
    return outermost == null ? usualBullet(changelog) : outermost.next();
  }

  @Nullable Bullet lastBullet() {
    return entries.isEmpty() ? null : Bullet.of(entries.get(entries.size() - 1));
  }

  /** Entries as a list of their own, in the file's style. */
  static String newList(Changelog changelog, List<EntryText> texts) {
    return write(texts, usualBullet(changelog), null, changelog.style().lists().loose());
  }

  private static Bullet usualBullet(Changelog changelog) {
    return Bullet.of(changelog.style().lists().bullet());
  }

  private static String write(
      List<EntryText> texts, Bullet first, @Nullable Bullet aboveFirst, boolean loose) {
    List<String> written = new ArrayList<>();
    Bullet bullet = first;
    Bullet above = aboveFirst;
    for (EntryText text : texts) {
      written.add(text.writtenWith(bullet, above));
      above = bullet;
      bullet = bullet.next();
    }
    return String.join(loose ? Spacing.BLANK_LINE : "\n", written);
  }

  private boolean isLoose() {
    return entries.size() < 2
        ? changelog.style().lists().loose()
        : release.passages().get(entries.get(0).lastIndex()).hasBlankLineAfter();
  }

  private boolean continuesWith(Entry entry) {
    if (Labels.isLabelBullet(release, entry)) {
      return false;
    }
    boolean adjacent = EntryText.firstIndex(release, entry) == last + 1;
    if (entries.isEmpty()) {
      return adjacent;
    }
    Entry previous = entries.get(entries.size() - 1);
    return !Labels.lastLineIsLabel(release, previous)
        && (adjacent || previous.group() == entry.group());
  }
}
