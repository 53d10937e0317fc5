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
    Set<String> known = linesOf(ours);
    known.addAll(linesOf(theirs));
    Set<String> shared = linesOf(ours);
    shared.retainAll(linesOf(theirs));
    Set<String> present = linesOf(working);
    boolean removed =
        known.stream()
            .anyMatch(
                line -> (shared.contains(line) || !old.contains(line)) && !present.contains(line));
    boolean typed =
        present.stream()
            .anyMatch(
                line ->
                    !known.contains(line)
                        && !old.contains(line)
                        && !line.matches("([<|=>])\\1{6,}( .*)?"));
    return removed || typed || Changelog.parse(working).conflicts().isEmpty();
  }

  private static Set<String> linesOf(String text) {
    return text.replace("\uFEFF", "")
        .lines()
        .filter(line -> !line.isBlank())
        .collect(Collectors.toCollection(HashSet::new));
  }
}
