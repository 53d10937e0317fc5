package changelogls.model;

import changelogls.model.release.DateLine;
import changelogls.syntax.Block;
import java.util.List;
import java.util.function.IntPredicate;

/** Tells headings that have nothing under them. */
public final class Emptiness {
  private Emptiness() {}

  /** Whether a reader sees nothing under the heading, not even another heading. */
  public static boolean isBare(Section section) {
    return section.subsections().isEmpty() && showsNothing(section.body());
  }

  /** Whether the release shows nothing but headings, and perhaps its date. */
  public static boolean hasNoNotes(Release release) {
    return hasNoNotes(release, index -> false);
  }

  /** The same, if the passages with some indexes do not count. */
  public static boolean hasNoNotes(Release release, IntPredicate ignored) {
    for (int i = 1; i < release.passages().size(); i++) {
      if (isNote(release, i) && !ignored.test(i)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether a reader sees the passage with that index, and it is no heading or line of the date.
   */
  public static boolean isNote(Release release, int index) {
    Passage passage = release.passages().get(index);
    return passage.kind() != Block.Kind.HEADING
        && isVisible(passage)
        && (index > 1 || DateLine.of(release) == null);
  }

  /** Whether it is a year's, series' or package's heading, which belongs to the next release. */
  public static boolean headsNextRelease(Section section, Release release) {
    Heading own = release.sections().get(0).heading();
    return own != null && section.level() > 0 && section.level() < own.level();
  }

  /** False for comments, link definitions, rules and the anchor of the next heading. */
  public static boolean isVisible(Passage passage) {
    String source = passage.source();
    int end = passage.block().contentEnd();
    return switch (passage.kind()) {
      case DEFINITION, FILLER -> false;
      case HTML ->
          !passage.isComment()
              || passage.comments().get(0).length() < end - passage.block().contentStart();
      default -> !source.startsWith("<a ") || source.indexOf('>') != end - "></a>".length();
    };
  }

  private static boolean showsNothing(List<Passage> passages) {
    for (int i = 0; i < passages.size(); i++) {
      if (isVisible(passages.get(i))) {
        return false;
      }
    }
    return true;
  }
}
