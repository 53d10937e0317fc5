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
import changelogls.model.release.LostHeading;
import changelogls.model.release.ReleaseDate;
import changelogls.text.Span;
import changelogls.write.SectionEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class DuplicateSection extends AbstractRule implements Rule.OnRelease, Rule.OnOutline {
  public DuplicateSection() {
    super(
        "duplicate-section",
        Severity.WARNING,
        "A heading repeated under the same parent in a release, or a repeated title.",
        """
        Readers stop at the first "Fixed" and miss the second. Two headings count as the same \
        even if they differ in letter case, emoji or punctuation. A heading that is no usual kind of \
        change, such as a component's name, may be repeated on purpose, so it is reported only in \
        the pending release, as information. A published release with three or more repeats is \
        taken to consist of several parts. A second copy of the file's title is \
        usually left by a release script.""",
        """
        ## 1.1.0

        ### Fixed

        - Fixed a leak.

        ### Fixed

        - Fixed a race.
        """,
        "Offered: move the later section's content into the first.");
  }

  /** A published release that repeats this many headings is made of several parts on purpose. */
  private static final int HABIT = 3;

  private record Repeat(Section section, Section first) {}

  @Override
  public void check(Release release, Context context, Findings findings) {
    // The sections after a release's malformed heading are those of another release.
    if (hasLostRelease(release)) {
      return;
    }
    for (Section parent : release.sections()) {
      if (parent.subsections().size() < 2) {
        continue;
      }
      Map<String, Section> firstInRelease = new HashMap<>();
      Map<String, Section> firstInRun = new HashMap<>();
      List<Repeat> repeats = new ArrayList<>(0);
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
        if (first != null && !isRecord(section)) {
          repeats.add(new Repeat(section, first));
        }
      }
      for (Repeat repeat : repeats) {
        if (isMeantOnce(repeat.section, release)
            && (release.isPending() || repeats.size() < HABIT)) {
          report(repeat, Severity.ERROR, findings);
        } else if (release.isPending()) {
          report(repeat, Severity.INFORMATION, findings);
        }
      }
    }
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    List<Release> releases = changelog.releases();
    if (changelog.title().isEmpty()) {
      return;
    }
    Section title = releases.get(0).sections().get(1);
    List<Span> copies = new ArrayList<>(0);
    for (int i = 1; i < releases.size(); i++) {
      for (Section section : releases.get(i).sections()) {
        if (section.level() == title.level()
            && section.key().equals(title.key())
            && Emptiness.headsNextRelease(section, releases.get(i))) {
          copies.add(section.titleSpan().shift(changelog.start(i)));
        }
      }
    }
    // A heading that stands above most releases is part of their form.
    for (int i = 0; i < copies.size() && copies.size() <= Math.max(1, releases.size() / 3); i++) {
      findings
          .report(copies.get(i), "The file's title is repeated here. Remove this copy.")
          .related(title.titleSpan(), "The title");
    }
  }

  /** Any other heading may be a component under each kind of change. */
  private static boolean isMeantOnce(Section section, Release release) {
    return UsualSections.isLikeAKind(section.key())
        || section.namesAVersion()
        || release.isKubernetesStyle();
  }

  /**
   * Whether the heading opens one record of a log, and is no kind of change. It has a date, or is
   * what changesets writes for each release of a package that has no version.
   */
  private static boolean isRecord(Section section) {
    return ReleaseDate.find(section.title(), 0, 0) != null
        || section.key().equals("null")
        || section.key().equals("undefined");
  }

  private static boolean hasLostRelease(Release release) {
    for (int index : release.frame()) {
      LostHeading lost = release.passages().get(index).lostHeading();
      if (lost != null && lost.release() != null) {
        return true;
      }
    }
    return false;
  }

  private static void report(Repeat repeat, Severity atMost, Findings findings) {
    Section section = repeat.section;
    Section first = repeat.first;
    findings
        .report(
            section.titleSpan(),
            Findings.quote(section.title())
                + " is already a section of this release. Merge the two.",
            atMost)
        .related(first.titleSpan(), "The first section")
        .fix(
            Fix.offeredInFile(
                "Merge into the first section",
                (changelog, title) ->
                    SectionEdits.merge(
                        changelog, changelog.releaseAt(title.start()), section, first)));
  }
}
