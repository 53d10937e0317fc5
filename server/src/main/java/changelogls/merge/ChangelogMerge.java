package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.ReleaseGuide;
import changelogls.model.release.ReleaseId;
import changelogls.text.Lines;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of merging two versions of a changelog by entry, section, release and definition.
 *
 * @param conflicts how many parts have markers around them
 */
public record ChangelogMerge(String text, int conflicts) {
  /** Null where only a merge by lines can be trusted, as for text that is no changelog. */
  public static @Nullable ChangelogMerge of(String base, String ours, String theirs) {
    if (base.equals(ours) || base.equals(theirs) || ours.equals(theirs)) {
      return new ChangelogMerge(base.equals(ours) ? theirs : ours, 0);
    }
    List<String> texts = List.of(base, ours, theirs);
    String lineBreak = changed(texts, Lines::breakOf);
    List<String> uniform = texts.stream().map(text -> Lines.withBreak(text, lineBreak)).toList();
    List<Changelog> versions =
        uniform.stream()
            .map(text -> Changelog.parse(text.substring(opening(text).length())))
            .toList();
    if (versions.stream().noneMatch(ChangelogMerge::hasNotes)
        || ReleaseGuide.of(versions.get(1)) != null
        || ReleaseGuide.of(versions.get(2)) != null) {
      return null;
    }
    boolean newContents = MergedContents.bothChanged(versions);
    Set<Long> groups = GroupBullets.of(versions);
    ReleaseId undated = UndatedRelease.datedByOneSide(versions);
    List<Part> trees =
        versions.stream()
            .map(version -> newContents ? MergedContents.emptied(version, lineBreak) : version)
            .map(version -> PartReader.read(version, groups, undated))
            .toList();
    MergedPart file = PartMerge.of(trees.get(0), trees.get(1), trees.get(2), versions.get(1));
    if (file == null) {
      return null;
    }
    MergedText merged = new MergedText(file, lineBreak);
    String text =
        changed(uniform, ChangelogMerge::opening)
            + (newContents
                ? MergedContents.filled(merged.text(), versions.get(1), lineBreak)
                : merged.text())
            + changed(uniform, ChangelogMerge::ending);
    return new ChangelogMerge(text, merged.conflicts());
  }

  private static boolean hasNotes(Changelog changelog) {
    for (Release release : changelog.releases()) {
      if (release.heading() != null || !release.entries().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** A trait of the whole file: ours, unless only the other side changed it. */
  private static String changed(List<String> texts, Function<String, String> trait) {
    if (texts.get(1).isEmpty() || texts.get(2).isEmpty()) {
      return trait.apply(texts.get(1) + texts.get(2));
    }
    String ours = trait.apply(texts.get(1));
    return ours.equals(trait.apply(texts.get(0))) ? trait.apply(texts.get(2)) : ours;
  }

  /** A byte order mark, and the blank lines on top. */
  private static String opening(String text) {
    int mark = text.startsWith("\uFEFF") ? 1 : 0;
    int first = Lines.trimmedStart(text, mark, text.length());
    return text.substring(
        0, first == text.length() ? first : Math.max(mark, Lines.start(text, first)));
  }

  /** The last line break, and the blank lines after it. */
  private static String ending(String text) {
    return text.substring(Lines.endOfContent(text));
  }
}
