package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;

public final class SectionEmpty extends AbstractRule implements Rule.OnFile {
  public SectionEmpty() {
    super(
        "section-empty",
        Severity.INFORMATION,
        "A heading with nothing under it, in the newest release.",
        """
        The heading was left over from a template, or its entries were lost. Only the newest \
        release is checked, since a pending one may have headings that wait for entries. \
        Nothing is reported if the releases before it have empty headings too, or for a heading \
        that is a statement in itself, such as "No breaking changes".""",
        """
        ## 1.1.0

        ### Added

        ### Fixed

        - Fixed a leak.
        """,
        "Offered: remove the heading.");
  }

  /** How many earlier releases show whether the project removes unused headings. */
  private static final int EARLIER = 3;

  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      List<PlacedRelease> published = timeline.published();
      if (published.isEmpty()) {
        continue;
      }
      PlacedRelease newest = published.get(0);
      List<PlacedRelease> earlier = published.subList(1, Math.min(published.size(), EARLIER + 1));
      for (Section section : newest.release().sections()) {
        if (isEmpty(section, newest.release())
            && !section.namesAVersion()
            && isLeftOver(section, newest, earlier)) {
          Span heading = new Span(section.span().start(), section.bodySpan().start());
          findings
              .report(
                  section.titleSpan().shift(newest.origin()),
                  Findings.quote(section.title())
                      + " has nothing under it. Add its entries, or remove it.")
              .fix(Fix.offered("Remove the heading", Edit.delete(heading.shift(newest.origin()))));
        }
      }
    }
  }

  private static boolean isEmpty(Section section, Release release) {
    return section.level() > 0
        && section.level() < Heading.BOLD_LINE
        && Emptiness.isBare(section)
        && !Emptiness.headsNextRelease(section, release);
  }

  /** Whether it names a list, in a finished release of a project that removes unused headings. */
  private static boolean isLeftOver(
      Section section, PlacedRelease newest, List<PlacedRelease> earlier) {
    boolean namesAList = UsualSections.has(section.key());
    for (PlacedRelease release : earlier) {
      // Until it has a date like the others, a release is still being written.
      if (newest.date() == null && release.date() != null) {
        return false;
      }
      for (Section other : release.release().sections()) {
        if (isEmpty(other, release.release())) {
          if (!other.namesAVersion()) {
            return false;
          }
        } else {
          namesAList |= other.key().equals(section.key());
        }
      }
    }
    // A heading with a link, whose title is shorter than its source, has content of its own.
    return namesAList
        && section.titleSpan().length() == section.title().length()
        && !Emptiness.hasNoNotes(newest.release());
  }
}
