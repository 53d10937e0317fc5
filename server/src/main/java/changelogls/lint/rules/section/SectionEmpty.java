package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Emptiness;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;
import java.util.Objects;

public final class SectionEmpty implements Rule.OnRelease {
  private static final About ABOUT =
      new About(
          "section-empty",
          Severity.INFORMATION,
          "A heading with nothing under it, in a release that is no longer pending.",
          """
          The heading was left over from a template, or its entries were lost. A pending release \
          may have empty sections. A heading that is a statement in itself, such as "Changelog \
          since v1.2.0" or "No breaking changes", is not reported.""",
          """
          ## 1.1.0

          ### Added

          ### Fixed

          - Fixed a leak.
          """,
          "Offered: remove the heading.");

  /** A longer heading is a statement, not the name of a list. */
  private static final int MAX_NAME_LENGTH = 30;

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    if (release.heading() == null || release.isPending() || Emptiness.hasNoNotes(release)) {
      return;
    }
    List<Section> sections = release.sections();
    for (int i = 1; i < sections.size(); i++) {
      Section section = sections.get(i);
      if (Emptiness.isBare(section)
          && namesAList(section)
          && !Emptiness.headsNextRelease(section, release)) {
        findings
            .report(
                section.titleSpan(),
                Findings.quote(section.title())
                    + " has nothing under it. Add its entries, or remove it.")
            .fix(
                Fix.offered(
                    "Remove the heading",
                    Edit.delete(new Span(section.span().start(), section.bodySpan().start()))));
      }
    }
  }

  /** A heading with a link, whose title is shorter than its source, has content of its own. */
  private static boolean namesAList(Section section) {
    String key = section.key();
    return section.level() < Heading.BOLD_LINE
        && key.length() <= MAX_NAME_LENGTH
        && !key.startsWith("no ")
        && !section.namesAVersion()
        && !section.title().endsWith(".")
        && !section.title().endsWith("!")
        && Objects.requireNonNull(section.heading()).span().length() == section.title().length();
  }
}
