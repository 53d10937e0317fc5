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

  /** A line that speaks of a release may say more, as "Current stable, released …" does. */
  private static final int MAX_OTHER_TEXT_OF_RELEASE = 30;

  private static final int MAX_LENGTH = 56;

  public static @Nullable DateLine of(Release release) {
    ReleaseHeading heading = release.heading();
    if (heading == null || heading.date() != null || release.passages().size() < 2) {
      return null;
    }
    Passage passage = release.passages().get(1);
    ReleaseDate date = dateIn(passage.block());
    return date == null ? null : new DateLine(passage, date);
  }

  /** The date of a block that could be such a line, wherever it stands; otherwise null. */
  public static @Nullable ReleaseDate dateIn(Block block) {
    boolean line =
        block.kind() == Block.Kind.HEADING
            || (block.kind() == Block.Kind.PARAGRAPH && block.text().start() < 2);
    if (!line || block.text().end() > MAX_LENGTH) {
      return null;
    }
    ReleaseDate date = ReleaseDate.find(block.source(), 0, 0);
    int room = block.source().contains("elease") ? MAX_OTHER_TEXT_OF_RELEASE : MAX_OTHER_TEXT;
    return date == null || block.contentEnd() - date.span().length() > room ? null : date;
  }
}
