package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.facts.Tags;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.release.LostHeading;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

public final class ReleaseMissing extends AbstractRule implements Rule.OnOutline, Rule.OnFile {
  public ReleaseMissing() {
    super(
        "release-missing",
        Severity.WARNING,
        "A released version that has no heading, or an entry that stands above all releases.",
        """
        When a merge drops a release's heading, its entries seem to belong to another release. \
        The link definition that stays behind shows that the version exists. With git, so does \
        its tag, if the file had the heading at that tag or in the last commit. Projects leave \
        tags out for many reasons, so any other tag is only pointed out, as information, while it is \
        newer than all headings. Pre-releases and versions older than the oldest heading are not \
        reported, and neither is a file that leaves out many versions. A tagged version whose heading still says "Unreleased" is \
        reported too. An entry above the heading of the pending release is \
        reported if it credits a pull request or a person, since no release will include it.""",
        """
        ## [1.2.0]

        - Added import.

        ## [1.0.0]

        - First release.

        [1.2.0]: https://github.com/acme/app/compare/v1.1.0...v1.2.0
        [1.1.0]: https://github.com/acme/app/compare/v1.0.0...v1.1.0
        [1.0.0]: https://github.com/acme/app/releases/tag/v1.0.0
        """,
        "None: only you know which entries belong to the version.");
  }

  /** A file that lacks more than one heading in this many leaves versions out on purpose. */
  private static final int HEADINGS_FOR_EACH_GAP = 10;

  /** A link definition whose label is a version, at its place in the file. */
  private record Defined(Span label, ReleaseId id, ReleaseLink link) {}

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    Tags tags = context.facts().tags();
    if (changelog.definitions().isEmpty() && tags.unlisted().isEmpty()) {
      return;
    }
    Set<Version> named = new TreeSet<>();
    List<Defined> orphans = withoutHeading(changelog, named);
    UnlistedTags.check(changelog, tags, context.facts().past().lostHeadings(), named, findings);
    if (orphans.isEmpty()
        || orphans.size() > 1 + changelog.releases().size() / HEADINGS_FOR_EACH_GAP) {
      return;
    }
    ReleaseLink.Finder links = new ReleaseLink.Finder(changelog);
    Set<Defined> reported = new HashSet<>();
    for (Timeline timeline : changelog.timelines()) {
      TreeMap<Version, PlacedRelease> releases = new TreeMap<>();
      for (PlacedRelease release : timeline.published()) {
        if (release.version() != null) {
          releases.put(release.version(), release);
        }
      }
      for (Defined orphan : orphans) {
        if (isGapIn(releases, orphan, links) && reported.add(orphan)) {
          findings.report(
              orphan.label,
              orphan.id
                  + " has a link definition but no heading. Restore the heading, or remove the"
                  + " definition.");
        }
      }
    }
  }

  /** Without a pending release, a project may well keep its new entries right under the title. */
  @Override
  public void checkFile(Changelog changelog, Context context, Findings findings) {
    List<Release> releases = changelog.releases();
    Release top = releases.get(0);
    if (!top.isPreamble() || top.sections().size() > 2 || !releases.get(1).isPending()) {
      return;
    }
    Passages passages = top.passages();
    int end = passages.skipLeadInBack(passages.size());
    int first = end;
    while (first > 0 && isCreditedBullet(passages.get(first - 1))) {
      first--;
    }
    // A list that a sentence introduces, such as one of maintainers, is part of the introduction.
    if (first < end
        && (first == 0
            || (passages.get(first - 1).kind() != Block.Kind.ITEM
                && !passages.get(first - 1).source().strip().endsWith(":")))) {
      findings.report(
          passages.get(first).block().text().shift(passages.start(first)),
          "This entry belongs to no release. Move it below the heading "
              + Findings.quote(releases.get(1).sections().get(0).title())
              + ".");
    }
  }

  private static boolean isCreditedBullet(Passage passage) {
    return passage.kind() == Block.Kind.ITEM && !passage.mentions().isEmpty();
  }

  /**
   * The definitions of final versions that lead to their own tag, and that no heading names. Every
   * version that has a heading or a definition is added to {@code named}.
   */
  private static List<Defined> withoutHeading(Changelog changelog, Set<Version> named) {
    List<Defined> defined = new ArrayList<>();
    for (int r = 0; r < changelog.releases().size(); r++) {
      Release release = changelog.releases().get(r);
      for (int index : release.frame()) {
        Passage passage = release.passages().get(index);
        Version version = versionHeadedBy(passage);
        if (version != null) {
          named.add(version);
          named.addAll(version.companions());
        } else if (passage.kind() == Block.Kind.DEFINITION && !passage.links().isEmpty()) {
          addIfOfARelease(passage, changelog.start(r) + release.passages().start(index), defined);
        }
      }
    }
    List<Defined> orphans = new ArrayList<>(0);
    for (Defined definition : defined) {
      if (named.add(definition.id.version())) {
        orphans.add(definition);
      }
    }
    return orphans;
  }

  /** A malformed heading counts too, because it has a finding of its own. */
  private static @Nullable Version versionHeadedBy(Passage passage) {
    Heading heading = passage.heading();
    LostHeading lost = passage.lostHeading();
    ReleaseHeading release =
        lost != null ? lost.release() : heading != null ? heading.release() : null;
    return release == null ? null : release.version();
  }

  private static void addIfOfARelease(Passage definition, int origin, List<Defined> defined) {
    Link link = definition.links().get(0);
    String label = link.text().of(definition.source());
    ReleaseId id = label.indexOf('.') < 0 ? null : ReleaseId.parse(label);
    if (id != null && !id.version().isPrerelease()) {
      ReleaseLink target = ReleaseLink.parse(link.target().of(definition.source()), 0, null);
      if (id.version().equals(target.versionAt(target.to()))) {
        defined.add(new Defined(link.text().shift(origin), id, target));
      }
    }
  }

  /**
   * Whether the version belongs among these releases, and is not that of a dependency. Where the
   * heading beside the gap has no definition, its version is mistyped, which release-link reports.
   */
  private static boolean isGapIn(
      NavigableMap<Version, PlacedRelease> releases, Defined orphan, ReleaseLink.Finder links) {
    var older = releases.lowerEntry(orphan.id.version());
    var newer = releases.higherEntry(orphan.id.version());
    if (older == null) {
      return false;
    }
    boolean alike = false;
    for (PlacedRelease beside :
        List.of(older.getValue(), (newer == null ? older : newer).getValue())) {
      ReleaseLink link = links.of(beside);
      if (link == null && beside.heading().link() != null) {
        return false;
      }
      alike |= link != null && link.isInSeriesOf(orphan.link);
    }
    return alike;
  }
}
