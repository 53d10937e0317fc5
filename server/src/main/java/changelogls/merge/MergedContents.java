package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.kubernetes.TableOfContents;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.List;
import java.util.Objects;

/**
 * Writes a generated table of contents anew when both sides changed it. Its anchors are numbered
 * through the whole file, so no mixture of the two tables is right.
 */
final class MergedContents {
  private MergedContents() {}

  /** The versions are the base, ours and theirs. */
  static boolean bothChanged(List<Changelog> versions) {
    return versions.stream()
            .map(TableOfContents::of)
            .filter(Objects::nonNull)
            .map(TableOfContents::listed)
            .distinct()
            .count()
        == versions.size();
  }

  static Changelog emptied(Changelog version, String lineBreak) {
    TableOfContents table = Objects.requireNonNull(TableOfContents.of(version));
    return version.edited(new Edit(table.body(), lineBreak));
  }

  /** The new table goes as deep as ours did. */
  static String filled(String merged, Changelog ours, String lineBreak) {
    int depth = Objects.requireNonNull(TableOfContents.of(ours)).depth();
    TableOfContents table = TableOfContents.of(Changelog.parse(merged));
    if (table == null) {
      return merged;
    }
    return Edits.apply(
        merged, List.of(new Edit(table.body(), table.downTo(depth).generate(lineBreak))));
  }
}
