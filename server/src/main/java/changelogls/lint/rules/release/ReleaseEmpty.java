package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.section.SectionUnknown;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public final class ReleaseEmpty implements Rule.OnFile {
  private static final About ABOUT =
      new About(
          "release-empty",
          Severity.INFORMATION,
          "A release with no notes at all.",
          """
          Readers cannot tell whether nothing changed or the notes were lost; one line such as \
          "No changes" settles it. Pending work, a withdrawn release and \
          the heading of a series may be empty. A file in which many releases are empty, as \
          generators leave them, is not checked.""",
          """
          ## 1.2.0

          ## 1.1.0

          - Added export.
          """,
          "None.");

  private static final int MANY = 10;

  @Override
  public About about() {
    return ABOUT;
  }

  /** Looks at each release, but past the first lines only of those that have no entries. */
  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    List<Release> releases = changelog.releases();
    int tolerated = Math.min(MANY, 1 + releases.size() / 10);
    List<Integer> empty = new ArrayList<>(0);
    for (int i = 0; i < releases.size() && empty.size() <= tolerated; i++) {
      if (releases.get(i).entries().isEmpty() && lacksNotes(releases, i)) {
        empty.add(i);
      }
    }
    for (int i = 0; i < empty.size() && empty.size() <= tolerated; i++) {
      Release release = releases.get(empty.get(i));
      findings.report(
          Objects.requireNonNull(release.heading()).name().shift(changelog.start(empty.get(i))),
          release.name() + " has no notes. Say what changed, or that nothing did.");
    }
  }

  private static boolean lacksNotes(List<Release> releases, int index) {
    Release release = releases.get(index);
    ReleaseHeading heading = release.heading();
    return heading != null
        && !heading.pending()
        && heading.remark().isEmpty()
        && releases.size() > (releases.get(0).isPreamble() ? 2 : 1)
        && Emptiness.hasNoNotes(release)
        && !Timeline.headsASeries(releases, index)
        && !hasHeadingForNote(release);
  }

  /** A lone heading such as "Bump dependencies" says what changed. */
  private static boolean hasHeadingForNote(Release release) {
    List<Section> sections = release.sections();
    return sections.size() == 2
        && !Emptiness.headsNextRelease(sections.get(1), release)
        && !SectionUnknown.isUsual(sections.get(1));
  }
}
