package changelogls.lint.rules.release;

import changelogls.facts.EarlierFile;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Version;
import changelogls.text.Span;

/** The part of {@link ReleaseSince} that compares a new file with that of the minor before. */
final class SinceEarlierFile {
  private SinceEarlierFile() {}

  /**
   * Any release of the minor before will do as the start, since its file may lack the patches.
   *
   * @return whether the start was reported
   */
  static boolean check(
      PlacedRelease release, Span span, Version start, EarlierFile earlier, Findings findings) {
    Version own = release.version();
    Version previous = earlier.version();
    if (own == null || own.compareTo(previous) <= 0 || !start.hasKnownOrderWith(previous)) {
      return false;
    }
    // A new major version often branches off before the old one's last minor release.
    boolean branchedEarly =
        own.number(0) > previous.number(0) && start.number(0) == previous.number(0);
    boolean skips = start.compareNumbers(previous) < 0 && !branchedEarly;
    if (!skips && !(own.number(2) == 0 && start.compareTo(own) >= 0)) {
      return false;
    }
    String right = previous.toString();
    findings
        .report(
            span,
            release.name()
                + " follows "
                + previous
                + " in "
                + earlier.name()
                + ", not "
                + start
                + ".")
        .fix(Fix.changeTo(span, right));
    return true;
  }
}
