package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.text.Lines;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The three versions of a file that git keeps while a merge, rebase or cherry-pick is stopped. */
public record StoppedMerge(String base, String ours, String theirs) {
  /** With the line breaks of the working file, which git may have converted. */
  public @Nullable ChangelogMerge mergeFor(String working) {
    ChangelogMerge merge = ChangelogMerge.of(base, ours, theirs);
    return merge == null
        ? null
        : new ChangelogMerge(
            Lines.withBreak(merge.text(), Lines.breakOf(working)), merge.conflicts());
  }

  /**
   * Whether someone has begun to resolve the working file, so that merging anew would undo that.
   */
  public boolean isBeingResolved(String working) {
    Set<String> old = linesOf(base);
    Set<String> inOurs = linesOf(ours);
    Set<String> inTheirs = linesOf(theirs);
    // Git leaves in the file what either side added, and what neither side removed.
    Set<String> expected = linesOf(ours + "\n" + theirs);
    expected.removeIf(
        line -> old.contains(line) && !(inOurs.contains(line) && inTheirs.contains(line)));
    Set<String> present = linesOf(working);
    boolean removed = !present.containsAll(expected);
    present.removeAll(expected);
    present.removeAll(old);
    boolean typed = present.stream().anyMatch(line -> !line.matches("([<|=>])\\1{6,}( .*)?"));
    return removed || typed || Changelog.parse(working).conflicts().isEmpty();
  }

  private static Set<String> linesOf(String text) {
    return text.replace("\uFEFF", "")
        .lines()
        .filter(line -> !line.isBlank())
        .collect(Collectors.toCollection(HashSet::new));
  }
}
