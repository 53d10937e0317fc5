package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.write.SectionEdits;
import java.util.HashMap;
import java.util.Map;

public final class DuplicateSection implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "duplicate-section",
          Severity.WARNING,
          "A heading repeated under the same parent in a release.",
          """
          Readers stop at the first "Fixed" and miss the second. Two headings count as the same \
          even if they differ in letter case, emoji or punctuation.""",
          """
          ## 1.1.0

          ### Fixed

          - Fixed a leak.

          ### Fixed

          - Fixed a race.
          """,
          "Offered: move the later section's content into the first.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    for (Section parent : release.sections()) {
      if (parent.subsections().size() < 2) {
        continue;
      }
      Map<String, Section> firstInRelease = new HashMap<>();
      Map<String, Section> firstInRun = new HashMap<>();
      for (Section section : parent.subsections()) {
        if (section.level() == Heading.BOLD_LINE || section.key().isEmpty()) {
          continue;
        }
        // A heading such as "Changelog since v1.2.0" starts a new group, in which section names may
        // be used again.
        boolean opensRun = section.namesAVersion();
        Section first =
            (opensRun ? firstInRelease : firstInRun).putIfAbsent(section.key(), section);
        firstInRun = opensRun ? new HashMap<>() : firstInRun;
        if (first != null) {
          report(section, first, findings);
        }
      }
    }
  }

  private static void report(Section section, Section first, Findings findings) {
    findings
        .report(
            section.titleSpan(),
            Findings.quote(section.title())
                + " is already a section of this release. Merge the two.")
        .related(first.titleSpan(), "The first section")
        .fix(
            Fix.offeredInFile(
                "Merge into the first section",
                (changelog, title) ->
                    SectionEdits.merge(
                        changelog, changelog.releaseAt(title.start()), section, first)));
  }
}
