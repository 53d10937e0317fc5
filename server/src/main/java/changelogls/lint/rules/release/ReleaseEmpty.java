package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.section.UsualSections;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import java.util.List;

public final class ReleaseEmpty extends AbstractRule implements Rule.OnFile {
  public ReleaseEmpty() {
    super(
        "release-empty",
        Severity.INFORMATION,
        "The newest release has no notes at all.",
        """
        Readers cannot tell whether nothing changed or the notes were lost. One line such as \
        "No changes" is enough. Older releases are not checked, and a pending or withdrawn \
        release may be empty. Nothing is reported if a recent release is empty too, because \
        some generators write such releases all the time.""",
        """
        ## 1.2.0

        ## 1.1.0

        - Added export.
        """,
        "None.");
  }

  /** How many earlier releases show whether empty ones are usual, as with some generators. */
  private static final int EARLIER = 10;

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      List<PlacedRelease> published = timeline.published();
      if (timeline.all().size() < 2 || published.isEmpty() || !lacksNotes(published.get(0))) {
        continue;
      }
      boolean usual = false;
      for (int i = 1; i < published.size() && i <= EARLIER; i++) {
        usual |= lacksNotes(published.get(i));
      }
      if (!usual) {
        findings.report(
            published.get(0).nameSpan(),
            published.get(0).name() + " has no notes. Say what changed, or that nothing did.");
      }
    }
  }

  private static boolean lacksNotes(PlacedRelease placed) {
    Release release = placed.release();
    return release.entries().isEmpty()
        && placed.heading().remark().isEmpty()
        && Emptiness.hasNoNotes(release)
        && !hasHeadingForNote(release);
  }

  /** A lone heading such as "Bump dependencies" says what changed. */
  private static boolean hasHeadingForNote(Release release) {
    List<Section> sections = release.sections();
    return sections.size() == 2
        && !Emptiness.headsNextRelease(sections.get(1), release)
        && !UsualSections.has(sections.get(1).key());
  }
}
