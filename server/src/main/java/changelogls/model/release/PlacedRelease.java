package changelogls.model.release;

import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.text.Span;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A release with a heading, at its place in the file. Spans are in the file's coordinates. */
public final class PlacedRelease {
  private final Release release;
  private final ReleaseHeading heading;
  private final int index;
  private final int origin;

  // Set while the timeline is built, and never after.
  int position;
  @Nullable ReleaseDate date;

  PlacedRelease(Changelog changelog, int index, ReleaseHeading heading) {
    this.release = changelog.releases().get(index);
    this.index = index;
    this.heading = heading;
    this.origin = changelog.start(index);
    this.date = heading.date();
  }

  /** The same release after an edit that touched no heading. */
  PlacedRelease in(Changelog edited) {
    PlacedRelease moved = new PlacedRelease(edited, index, heading);
    moved.date = date;
    return moved;
  }

  /** Its index among all releases of the file. */
  public int index() {
    return index;
  }

  public Release release() {
    return release;
  }

  public ReleaseHeading heading() {
    return heading;
  }

  public int origin() {
    return origin;
  }

  public int level() {
    return release.head().block().level();
  }

  public String name() {
    return release.name();
  }

  public Span nameSpan() {
    return heading.name().shift(origin);
  }

  public @Nullable Version version() {
    return heading.version();
  }

  /** The heading's date, with day and month in the order that the file uses. */
  public @Nullable ReleaseDate date() {
    return date;
  }

  /** Null if the heading has no date, or an impossible one. */
  public @Nullable LocalDate day() {
    return date == null ? null : date.value();
  }
}
