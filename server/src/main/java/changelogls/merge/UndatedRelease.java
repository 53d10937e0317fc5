package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some projects write pending work under the next version, and release it by adding the date. */
final class UndatedRelease {
  private UndatedRelease() {}

  /** The base's newest release, if it alone lacked a date and just one side has given it one. */
  static @Nullable ReleaseId datedByOneSide(List<Changelog> versions) {
    Changelog base = versions.get(0);
    ReleaseId id = base.current().id();
    if (id == null
        || !base.pendingReleases().isEmpty()
        || base.published().size() < 2
        || base.published().stream().anyMatch(other -> hasDate(other) == id.equals(other.id()))) {
      return null;
    }
    return isDatedIn(versions.get(1), id) != isDatedIn(versions.get(2), id) ? id : null;
  }

  static boolean is(Release release, @Nullable ReleaseId undated) {
    return undated != null && undated.equals(release.id()) && !hasDate(release);
  }

  private static boolean isDatedIn(Changelog side, ReleaseId id) {
    return side.published().stream().anyMatch(found -> id.equals(found.id()) && hasDate(found));
  }

  private static boolean hasDate(Release release) {
    ReleaseHeading heading = release.heading();
    return heading != null && heading.date() != null;
  }
}
