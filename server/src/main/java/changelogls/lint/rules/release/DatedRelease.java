package changelogls.lint.rules.release;

import changelogls.model.Passages;
import changelogls.model.release.DateLine;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.syntax.Block;
import changelogls.text.Span;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A release with the date that stands in its heading, or on a line of its own before any section.
 *
 * @param offset what the date's span counts from, within the release
 */
record DatedRelease(PlacedRelease placed, @Nullable ReleaseDate date, int offset) {
  /** It reads only passages that shape the outline, as an outline rule must. */
  static DatedRelease of(PlacedRelease placed) {
    Passages passages = placed.release().passages();
    List<Integer> frame = placed.release().frame();
    for (int i = 1; placed.date() == null && i < frame.size(); i++) {
      Block block = passages.get(frame.get(i)).block();
      ReleaseDate date = DateLine.dateIn(block);
      if (date != null) {
        return new DatedRelease(placed, date, passages.start(frame.get(i)));
      } else if (passages.get(frame.get(i)).heading() != null) {
        break;
      }
    }
    return new DatedRelease(placed, placed.date(), 0);
  }

  /** Null if it has no date, or an impossible one. */
  @Nullable LocalDate day() {
    return date == null ? null : date.value();
  }

  /** The place of the date in the file, or else that of the release's name. */
  Span span() {
    return date == null ? placed.nameSpan() : date.span().shift(placed.origin() + offset);
  }

  /** The text at {@link #span}. */
  String written() {
    return placed.release().slice(span().shift(-placed.origin()));
  }
}
