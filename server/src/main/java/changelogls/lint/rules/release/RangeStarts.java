package changelogls.lint.rules.release;

import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Judges where releases say that their changes start: in a compare link, or a "since" heading. */
final class RangeStarts {
  /** A start that was written at {@code span}, and the release that should be there. */
  record Wrong(PlacedRelease release, Span span, Version start, PlacedRelease expected) {}

  /** A file whose older releases start elsewhere this often has a reason, such as its branches. */
  private static final int HABIT = 3;

  private final Timeline timeline;
  private final List<Wrong> wrong = new ArrayList<>(0);

  // Projects with release branches start from 1.2.0 although 1.2.3 is out, and some start every
  // pre-release from the last final one. Only the file's habit makes that a fault.
  private final List<Wrong> skipping = new ArrayList<>(0);
  private int following;

  RangeStarts(Timeline timeline) {
    this.timeline = timeline;
  }

  void add(PlacedRelease release, Span span, Version start) {
    PlacedRelease expected = timeline.predecessorOf(release);
    Version previous = expected == null ? null : expected.version();
    if (expected == null || previous == null) {
      return;
    }
    // In a file sorted by date, the last release may be of a lower line than the highest.
    if (release.heading().pending()
        && !timeline.published().isEmpty()
        && start.equals(timeline.published().get(0).version())
        && start.number(0) != previous.number(0)) {
      return;
    }
    if (isOtherLineJustBelow(release, start, previous)) {
      return;
    }
    Version own = release.version();
    // A new major version often branches off before the old one's last minor release.
    boolean newMajor =
        own != null && own.number(0) > previous.number(0) && start.number(0) == previous.number(0);
    boolean optional =
        previous.isPrerelease()
            || (previous.number(2) > 0 && (own == null || !own.isInLineOf(previous)));
    Wrong finding = new Wrong(release, span, start, expected);
    if (own != null && own.hasKnownOrderWith(start) && start.compareTo(own) >= 0) {
      // In a file sorted by date, a generator starts a backport from the newer line's release.
      if (start.isInLineOf(own)) {
        wrong.add(finding);
      }
    } else if (start.compareTo(previous) >= 0 || !start.hasKnownOrderWith(previous)) {
      following += optional ? 1 : 0;
    } else if (!expected.heading().isWithdrawn()) {
      boolean branch =
          newMajor || (optional && (previous.isPrerelease() || start.isInLineOf(previous)));
      // Even a project that seldom does so may have made its patches on a branch from 1.2.0.
      if (branch
          && start.number(2) == 0
          && !previous.isPrerelease()
          && !release.heading().pending()) {
        return;
      }
      (branch ? skipping : wrong).add(finding);
    }
  }

  /** In a file sorted by date, a generator starts from the last release of whatever line. */
  private boolean isOtherLineJustBelow(PlacedRelease release, Version start, Version previous) {
    if (start.isInLineOf(previous)) {
      return false;
    }
    List<PlacedRelease> published = timeline.published();
    int below = published.indexOf(release) + 1;
    return below > 0 && below < published.size() && start.equals(published.get(below).version());
  }

  List<Wrong> wrong() {
    List<Wrong> all = new ArrayList<>(wrong);
    for (Wrong skip : skipping) {
      if (following >= 3 * skipping.size()
          || (skipping.size() == 1 && skip.release.heading().pending())) {
        all.add(skip);
      }
    }
    List<Wrong> old = all.stream().filter(this::isOldDetour).toList();
    if (old.size() >= HABIT) {
      all.removeIf(this::isOldDetour);
    }
    return all;
  }

  /** Whether a release before the newest has a range that works, but starts further back. */
  private boolean isOldDetour(Wrong range) {
    Version own = range.release.version();
    return own != null
        && range.start.compareTo(own) < 0
        && !range.release.heading().pending()
        && !range.release.equals(timeline.published().get(0));
  }
}
