package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Section;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

public final class HeadingLevel extends AbstractRule implements Rule.OnOutline {
  public HeadingLevel() {
    super(
        "heading-level",
        Severity.WARNING,
        "A section with the heading level of a release, or a release with that of a section.",
        """
        Tools that cut out one release's notes go by the number of `#` signs, so they stop too \
        early or take in another release. A heading is reported only if the releases around it \
        agree on another level. Patch releases and pre-releases may have a level of their own, \
        as some generators give them.""",
        """
        ## 1.1.0

        ## Fixed

        - Fixed a leak.

        ## 1.0.0

        ### Fixed

        - Fixed a race.
        """,
        "Offered: use the level of the other headings.");
  }

  /** How many releases on either side show the file's habit at the time. */
  private static final int NEIGHBOURS = 2;

  /** How far to look for a section of the same name, which not every release has. */
  private static final int NAME_REACH = 10;

  private static final int GENERATED_PATCH_LEVEL = 3;

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      List<PlacedRelease> releases = timeline.all();
      for (int i = 0; i < releases.size(); i++) {
        if (!reportsRelease(releases, i, findings)) {
          checkSections(releases, i, findings);
        }
      }
    }
  }

  private static boolean reportsRelease(
      List<PlacedRelease> releases, int index, Findings findings) {
    PlacedRelease release = releases.get(index);
    int level = release.level();
    if (releases.get(index > 0 ? index - 1 : Math.min(1, releases.size() - 1)).level() >= level) {
      return false;
    }
    // This is how standard-version writes a patch, and a project may have used it only once.
    Link link = release.heading().link();
    if (level == GENERATED_PATCH_LEVEL && isPatch(release) && link != null && link.hasUrl()) {
      return false;
    }
    List<PlacedRelease> peers = new ArrayList<>();
    for (int step = -1; step <= 1; step += 2) {
      int found = 0;
      for (int i = index + step;
          i >= 0
              && i < releases.size()
              && Math.abs(i - index) < Timeline.REACH
              && found < NEIGHBOURS;
          i += step) {
        if (kindOf(releases.get(i)) == kindOf(release)) {
          peers.add(releases.get(i));
          found++;
        }
      }
    }
    if (peers.size() < NEIGHBOURS) {
      return false;
    }
    int usual = peers.get(0).level();
    for (PlacedRelease peer : peers) {
      if (peer.level() != usual || usual >= level || sectionLevel(peer, level) > level) {
        return false;
      }
    }
    report(release, release.release().sections().get(0), "releases", usual, findings);
    return true;
  }

  /** A level may depend on which of its numbers a release raises, and people nest pre-releases. */
  private static int kindOf(PlacedRelease release) {
    Version version = release.version();
    return version == null
        ? 0
        : (version.number(3) > 0 ? 2 : isPatch(release) ? 1 : 0) + (version.isPrerelease() ? 3 : 0);
  }

  private static boolean isPatch(PlacedRelease release) {
    Version version = release.version();
    return version != null && version.number(2) > 0;
  }

  private static void checkSections(List<PlacedRelease> releases, int index, Findings findings) {
    PlacedRelease release = releases.get(index);
    int level = release.level();
    for (Section section : release.release().sections()) {
      if (section.level() == 0 || section.level() > level || section.namesAVersion()) {
        continue;
      }
      int usual = nestedLevelAround(releases, index);
      if (usual == 0) {
        return;
      }
      // After the last release, a usual name such as "Security" may head an appendix.
      boolean known =
          (UsualSections.has(section.key()) && index < releases.size() - 1)
              || isNestedNearby(section.key(), releases, index);
      if (known) {
        report(release, section, "sections", usual, findings);
      }
    }
  }

  /** The level of the sections around, if all lie below this release's level; otherwise 0. */
  private static int nestedLevelAround(List<PlacedRelease> releases, int index) {
    int level = releases.get(index).level();
    int usual = 0;
    for (int step = -1; step <= 1; step += 2) {
      int found = 0;
      for (int i = index + step;
          i >= 0 && i < releases.size() && Math.abs(i - index) < NAME_REACH && found < NEIGHBOURS;
          i += step) {
        int theirs = sectionLevel(releases.get(i), 0);
        if (theirs > 0 && theirs <= level) {
          return 0;
        }
        usual = usual == 0 ? theirs : usual;
        found += theirs > 0 ? 1 : 0;
      }
    }
    return usual;
  }

  /** The level of the release's first section. */
  private static int sectionLevel(PlacedRelease release, int otherwise) {
    for (Section section : release.release().sections()) {
      if (section.level() > 0 && section.level() < Heading.BOLD_LINE) {
        return section.level();
      }
    }
    return otherwise;
  }

  /** Whether other releases have a section of this name, mostly below their own level. */
  private static boolean isNestedNearby(String key, List<PlacedRelease> releases, int index) {
    int nested = 0;
    int end = Math.min(releases.size(), index + NAME_REACH);
    for (int i = Math.max(0, index - NAME_REACH); i < end; i++) {
      for (Section section : releases.get(i).release().sections()) {
        if (i != index && section.level() > 0 && section.key().equals(key)) {
          nested += section.level() > releases.get(i).level() ? 1 : -1;
        }
      }
    }
    return nested > 0;
  }

  private static void report(
      PlacedRelease release, Section section, String others, int usual, Findings findings) {
    Passage passage = release.release().passages().get(section.firstIndex());
    int level = passage.block().level();
    Findings.Details details =
        findings.report(
            section.titleSpan().shift(release.origin()),
            Findings.quote(section.level() == 0 ? release.name() : section.title())
                + " is a heading of level "
                + level
                + ", but the "
                + others
                + " around it have level "
                + usual
                + ".");
    int start = passage.block().contentStart();
    // An underlined heading has no signs to change.
    if (passage.source().startsWith("#".repeat(level) + " ", start)) {
      Span marks = new Span(start, start + level).shift(release.origin() + section.span().start());
      String right = "#".repeat(usual);
      details.fix(Fix.changeTo(marks, right));
    }
  }
}
