package changelogls.model.release;

import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.syntax.Block;
import org.jspecify.annotations.Nullable;

/**
 * A release's date on a short line below its heading, such as "Released on 2024-03-01."
 *
 * @param date relative to the passage, which is the release's second
 */
public record DateLine(Passage passage, ReleaseDate date) {
  /** Room for "_Release date: …_" around the date, but not for a sentence. */
  private static final int MAX_OTHER_TEXT = 22;

  private static final int MAX_LENGTH = 50;

  public static @Nullable DateLine of(Release release) {
    ReleaseHeading heading = release.heading();
    if (heading == null || heading.date() != null || release.passages().size() < 2) {
      return null;
    }
    Passage passage = release.passages().get(1);
    int length = passage.block().contentEnd();
    boolean line = passage.kind() == Block.Kind.PARAGRAPH || passage.kind() == Block.Kind.HEADING;
    ReleaseDate date =
        line && length <= MAX_LENGTH ? ReleaseDate.find(passage.source(), 0, 0) : null;
    return date == null || length - date.span().length() > MAX_OTHER_TEXT
        ? null
        : new DateLine(passage, date);
  }
}
