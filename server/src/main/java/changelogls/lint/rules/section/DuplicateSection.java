package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
                    merge(changelog, changelog.releaseAt(title.start()), section, first)));
  }

  private static List<Edit> merge(
      Changelog changelog, Release release, Section later, Section first) {
    int origin = changelog.startOf(release);
    int end = later.contentEnd();
    String body =
        release.slice(
            new Span(
                Math.min(end, later.bodySpan().start()), Math.min(end, later.bodySpan().end())));
    String subsections = release.slice(new Span(Math.min(end, later.bodySpan().end()), end));
    List<Edit> edits = new ArrayList<>();
    if (!body.isBlank()) {
      edits.add(EntryEdits.append(changelog, release, first, body));
    }
    if (!subsections.isBlank()) {
      int at = origin + first.contentEnd();
      edits.add(Edit.insert(at, changelog.text().lineBreakAt(at).repeat(2) + subsections));
    }
    edits.add(later.removal().shift(origin));
    return edits;
  }
}
