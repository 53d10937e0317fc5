package changelogls.lint;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.text.Edit;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds entries to the pending release, and makes that release or their headings if need be. */
public final class PendingEdits {
  private PendingEdits() {}

  /**
   * Returns edits in the coordinates of the file.
   *
   * @param linesByKind whole lines, by the title of their heading; the empty title is for none
   * @param level that of a heading which has to be made
   */
  public static List<Edit> append(Changelog changelog, Map<String, String> linesByKind, int level) {
    Release pending = changelog.pending();
    List<Edit> edits = new ArrayList<>();
    List<String> blocks = new ArrayList<>();
    linesByKind.forEach(
        (kind, lines) -> {
          Section section = pending == null ? null : sectionOf(pending, kind);
          if (pending != null && section != null) {
            int indent = section.entries().isEmpty() ? 0 : section.entries().get(0).head().indent();
            edits.add(
                EntryEdits.append(changelog, pending, section, EntryEdits.indented(lines, indent)));
          } else {
            String heading = kind.isEmpty() ? "" : heading(level, kind) + "\n\n";
            blocks.add(heading + EntryEdits.indented(lines, 0).stripTrailing());
          }
        });
    if (!blocks.isEmpty()) {
      String text = String.join("\n\n", blocks);
      edits.add(
          pending == null
              ? newRelease(changelog, text)
              : insert(changelog, endOfKinds(changelog, pending, level), "\n\n" + text));
    }
    return edits;
  }

  private static @Nullable Section sectionOf(Release release, String kind) {
    if (kind.isEmpty()) {
      // A file without release headings keeps its list under its title.
      return release.isDraft()
          ? release.sections().get(release.sections().size() - 1)
          : release.sections().get(0);
    }
    String key = Heading.keyOf(kind);
    for (Section section : release.sections()) {
      if (section.level() > 0 && section.listsEntries() && section.key().equals(key)) {
        return section;
      }
    }
    return null;
  }

  /** After the last heading of that level that lists changes, or else at the release's end. */
  private static int endOfKinds(Changelog changelog, Release release, int level) {
    Section last = release.sections().get(0);
    for (Section section : release.sections()) {
      last = section.level() == level && section.listsEntries() ? section : last;
    }
    return changelog.startOf(release) + last.contentEnd();
  }

  private static Edit newRelease(Changelog changelog, String body) {
    List<Release> published = changelog.published();
    Release newest = published.get(0);
    Passage head = newest.passages().get(0);
    String text = heading(head.block().level(), "Unreleased") + "\n\n" + body;
    int start = changelog.startOf(newest);
    return start > changelog.startOf(published.get(published.size() - 1))
        ? insert(changelog, start + newest.sections().get(0).contentEnd(), "\n\n" + text)
        : insert(changelog, start + (head.source().startsWith("\uFEFF") ? 1 : 0), text + "\n\n");
  }

  private static String heading(int level, String title) {
    return level < 1 || level >= Heading.BOLD_LINE
        ? "**" + title + "**"
        : "#".repeat(level) + " " + title;
  }

  private static Edit insert(Changelog changelog, int at, String text) {
    return Edit.insert(
        at, text.replace("\r\n", "\n").replace("\n", changelog.text().lineBreakAt(at)));
  }
}
