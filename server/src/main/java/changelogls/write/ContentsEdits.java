package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.kubernetes.TableOfContents;
import changelogls.text.Edit;
import java.util.ArrayList;
import java.util.List;

/** Keeps a generated table of contents in step with the headings. */
final class ContentsEdits {
  private ContentsEdits() {}

  /** Returns {@code edits}, with one more for the table if they leave it out of date. */
  static List<Edit> keptUpToDate(Changelog changelog, List<Edit> edits, boolean changeHeadings) {
    TableOfContents before = changeHeadings ? TableOfContents.of(changelog) : null;
    if (before == null
        || edits.stream().anyMatch(edit -> edit.span().start() <= before.body().end())) {
      return edits;
    }
    Revision revision = new Revision(changelog);
    revision.apply(edits);
    TableOfContents after = TableOfContents.of(revision.changelog());
    if (after == null) {
      return edits;
    }
    TableOfContents table = after.downTo(before.depth());
    if (table.headings().stream()
        .map(TableOfContents.Line::anchor)
        .toList()
        .equals(before.listed())) {
      return edits;
    }

    List<Edit> all = new ArrayList<>(edits);
    all.add(Spacing.replace(changelog, before.body(), table.generate("\n")));
    return all;
  }
}
