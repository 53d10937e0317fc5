package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.HeadingForm;
import changelogls.text.Edit;
import changelogls.text.Span;

/** Adds a release to a file. The edits are in the coordinates of the file. */
public final class ReleaseEdits {
  /** The title of a pending heading that has to be made. */
  public static final String PENDING = "Unreleased";

  private ReleaseEdits() {}

  /** Whether the file has no release yet, and nothing but a title and an introduction. */
  public static boolean isBlank(Changelog changelog) {
    Release first = changelog.releases().get(0);
    return first.isDraft() && first.entries().isEmpty() && first.sections().size() <= 2;
  }

  /** Adds an Unreleased heading, in the form of the package's newest release's heading. */
  public static Edit addPending(Changelog changelog, String packageName, String body) {
    String heading = pendingHeading(changelog, newest(changelog, packageName));
    return add(
        changelog, packageName, body.isEmpty() ? heading : heading + Spacing.BLANK_LINE + body);
  }

  /** Puts a release's text next to the package's newest release. */
  static Edit add(Changelog changelog, String packageName, String text) {
    Release newest = newest(changelog, packageName);
    if (newest.length() == 0) {
      return new Edit(new Span(0, 0), text + "\n");
    }
    if (newest.isDraft() || changelog.isOldestFirst()) {
      return Spacing.insertAfter(changelog, newest, lastOwnIndex(newest), Spacing.BLANK_LINE, text);
    }
    int index = changelog.indexOf(newest);
    Release above = changelog.releases().get(Math.max(0, index - 1));
    int place = index == 0 ? -1 : above.passages().skipLeadInBack(above.passages().size()) - 1;
    return Spacing.insertAfter(changelog, above, place, Spacing.BLANK_LINE, text);
  }

  static String pendingHeading(Changelog changelog, Release model) {
    String title = changelog.definitions().find(PENDING) == null ? PENDING : "[" + PENDING + "]";
    Heading heading = model.sections().get(0).heading();
    return heading == null ? "## " + title : HeadingForm.of(model.head()).with(title);
  }

  private static Release newest(Changelog changelog, String packageName) {
    return changelog.published().stream()
        .filter(release -> release.packageName().equals(packageName))
        .findFirst()
        .orElseGet(changelog::current);
  }

  /** The next package's heading may stand at the end of a release, but is no part of its notes. */
  private static int lastOwnIndex(Release release) {
    Section last = release.sections().get(release.sections().size() - 1);
    return Emptiness.headsNextRelease(last, release) && last.entries().isEmpty()
        ? release.passages().skipLeadInBack(last.bodyIndex() - 1) - 1
        : release.sections().get(0).lastIndex();
  }
}
