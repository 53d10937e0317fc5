package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Lines;
import java.util.List;

/**
 * Takes entries out of lists and puts them in, keeping the blank lines around them as they were.
 */
public final class EntryEdits {
  private EntryEdits() {}

  /** Relative to the release. */
  public static Edit remove(Release release, Entry entry) {
    Passages passages = release.passages();
    int first = entry.firstIndex();
    Entry parent = entry.parent();
    List<Entry> siblings = parent == null ? entry.section().entries() : parent.children();
    boolean opensList = parent == null && siblings.size() > 1 && siblings.get(0).equals(entry);
    return opensList
        ? passages.removalWithBlankLines(first, entry.lastIndex())
        : passages.removal(first, entry.lastIndex());
  }

  /**
   * Adds whole lines to the end of a section's list, or starts a list there. Relative to the file.
   *
   * @param lines with any line breaks, which become the file's own
   */
  public static Edit append(Changelog changelog, Release release, Section section, String lines) {
    Passages passages = release.passages();
    List<Entry> entries = section.entries();
    int last =
        entries.isEmpty()
            ? passages.skipTrailersBack(
                section.bodyIndex() + section.body().size() - 1,
                Math.max(0, section.bodyIndex() - 1))
            : entries.get(entries.size() - 1).lastIndex();
    int origin = changelog.startOf(release);
    int at = origin + (last < 0 ? 0 : passages.lastLineEnd(last));
    boolean tight =
        !entries.isEmpty()
            && (entries.size() < 2 || !isFollowedByBlank(passages, entries.get(0).lastIndex()));
    String lineBreak = changelog.text().lineBreakAt(at);
    String text = String.join(lineBreak, lines.stripTrailing().lines().toList());
    if (last < 0) {
      return Edit.insert(at, text + lineBreak + lineBreak);
    }
    return Edit.insert(at, (tight ? lineBreak : lineBreak + lineBreak) + text);
  }

  /**
   * Whether it can move alone: no comment above it is about it, and no code below belongs to it.
   */
  public static boolean isFree(Release release, Entry entry) {
    Passages passages = release.passages();
    Passage above = passages.get(Math.max(0, entry.firstIndex() - 1));
    int below = entry.lastIndex() + 1;
    return !(above.isComment() && above.source().contains("changelog-ls-disable-next"))
        && (below == passages.size() || passages.get(below).kind() != Block.Kind.CODE);
  }

  /** An entry's lines, shifted so that its bullet stands at column {@code indent}. */
  public static String indented(String lines, int indent) {
    int own = Lines.trimmedStart(lines, 0, lines.length());
    return own == indent ? lines : lines.indent(indent - own).replaceAll("(?m)^ +$", "");
  }

  private static boolean isFollowedByBlank(Passages passages, int index) {
    return passages.get(index).linesEnd() < passages.get(index).source().length();
  }
}
