package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.LinkEdits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

public final class ReleaseLinks implements Rule.OnOutline {
  private static final About ABOUT =
      new About(
          "release-link",
          Severity.WARNING,
          """
          A release's link that is not defined, leads to another version, or compares the \
          wrong range.""",
          """
          After a release by hand, `[Unreleased]` often still compares from the release \
          before. Brackets in a file that defines no release's link are only brackets. A final \
          release may skip its pre-releases, and a project with release branches may compare \
          1.3.0 with 1.2.0.""",
          """
          ## [Unreleased]

          ## [1.1.0] - 2024-03-02

          - Added export.

          [Unreleased]: https://github.com/acme/app/compare/v1.0.0...HEAD
          [1.1.0]: https://github.com/acme/app/compare/v1.0.0...v1.1.0
          """,
          """
          Offered: add the definition, or correct the tag. Never automatic, since the tag may \
          not exist.""");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    ReleaseLink.Finder links = null;
    for (Timeline timeline : changelog.timelines()) {
      Map<PlacedRelease, ReleaseLink> linked = new LinkedHashMap<>();
      List<PlacedRelease> undefined = new ArrayList<>(0);
      for (PlacedRelease release : timeline.all()) {
        if (release.heading().link() != null) {
          links = links == null ? new ReleaseLink.Finder(changelog) : links;
          ReleaseLink link = links.of(release);
          if (link == null) {
            undefined.add(release);
          } else {
            linked.put(release, link);
          }
        }
      }
      if (!linked.isEmpty()) {
        checkDefined(changelog, timeline, linked, undefined, findings);
        checkTags(timeline, linked, findings);
      }
    }
  }

  private static void checkDefined(
      Changelog changelog,
      Timeline timeline,
      Map<PlacedRelease, ReleaseLink> linked,
      List<PlacedRelease> undefined,
      Findings findings) {
    TreeMap<Integer, ReleaseLink> defined = new TreeMap<>();
    for (Map.Entry<PlacedRelease, ReleaseLink> entry : linked.entrySet()) {
      if (entry.getValue().definition() != null) {
        defined.put(entry.getKey().origin(), entry.getValue());
      }
    }
    if (defined.isEmpty()) {
      return;
    }
    // Where most have none, the project has given up defining them: only a gap is a fault.
    boolean onlyGaps = undefined.size() > Math.max(2, defined.size());
    for (PlacedRelease release : undefined) {
      if (onlyGaps && !isBetweenLinked(changelog, release, defined)) {
        continue;
      }
      Link link = Objects.requireNonNull(release.heading().link());
      String label = release.release().slice(link.target());
      Findings.Details details =
          findings.report(
              link.span().shift(release.origin()),
              "[" + label + "] has no link definition, though other releases have. Add one.");
      Map.Entry<Integer, ReleaseLink> below = defined.higherEntry(release.origin());
      Map.Entry<Integer, ReleaseLink> above = defined.lowerEntry(release.origin());
      Span neighbour = (below != null ? below : defined.lastEntry()).getValue().definition();
      String url = urlLike(below, timeline, release);
      String ranged = urlLike(above, timeline, release);
      url = url == null || (ranged != null && ranged.contains("..")) ? ranged : url;
      if (url != null && neighbour != null) {
        String line = LinkEdits.definition(label, url);
        details.fix(
            Fix.offered(
                "Define [" + label + "]",
                LinkEdits.defineBeside(changelog, neighbour, below != null, line)));
      }
    }
  }

  private static boolean isBetweenLinked(
      Changelog changelog, PlacedRelease release, Map<Integer, ReleaseLink> linked) {
    int index = changelog.indexAt(release.origin());
    return index > 0
        && linked.containsKey(changelog.start(index - 1))
        && linked.containsKey(changelog.start(index + 1));
  }

  private static @Nullable String urlLike(
      Map.@Nullable Entry<Integer, ReleaseLink> example, Timeline timeline, PlacedRelease release) {
    PlacedRelease previous = timeline.predecessorOf(release);
    Version version = release.heading().pending() ? null : release.version();
    return example == null
        ? null
        : example.getValue().urlFor(previous == null ? null : previous.version(), version);
  }

  private static void checkTags(
      Timeline timeline, Map<PlacedRelease, ReleaseLink> linked, Findings findings) {
    RangeStarts starts = new RangeStarts(timeline);
    List<PlacedRelease> astray = new ArrayList<>(0);
    for (Map.Entry<PlacedRelease, ReleaseLink> entry : linked.entrySet()) {
      PlacedRelease release = entry.getKey();
      ReleaseLink link = entry.getValue();
      Span from = link.from();
      Version start = link.versionAt(from);
      if (endsElsewhere(release, link)) {
        astray.add(release);
      } else if (from != null && start != null) {
        starts.add(release, from, start);
      }
    }
    // With so many, the tags are numbered apart from the releases, or the ranges run backwards.
    if (astray.size() > 1 + linked.size() / 2) {
      return;
    }
    for (PlacedRelease release : astray) {
      ReleaseLink link = Objects.requireNonNull(linked.get(release));
      report(link, link.to(), release, "The link of " + release.name() + " leads to ", findings);
    }
    for (RangeStarts.Wrong wrong : starts.wrong()) {
      ReleaseLink link = Objects.requireNonNull(linked.get(wrong.release()));
      String fault = "The link of " + wrong.release().name() + " compares from ";
      report(link, wrong.span(), wrong.expected(), fault, findings);
    }
  }

  private static boolean endsElsewhere(PlacedRelease release, ReleaseLink link) {
    Version own = release.version();
    Version end = link.versionAt(link.to());
    if (own == null || release.heading().pending()) {
      return false;
    }
    if (end == null) {
      return link.from() != null && link.to().of(link.url()).equals("HEAD");
    }
    boolean tag =
        link.from() != null || link.url().contains("/tag") || link.url().contains("/tree/");
    // A heading may name several versions.
    return tag
        && end.compareTo(own) != 0
        && end.hasKnownOrderWith(own)
        && !release.release().sections().get(0).title().contains(end.toString());
  }

  private static void report(
      ReleaseLink link, Span tag, PlacedRelease right, String fault, Findings findings) {
    Span span = tag.shift(link.origin());
    Findings.Details details =
        findings.report(span, fault + tag.of(link.url()) + ". It should be " + right.name() + ".");
    String corrected = link.tagOf(Objects.requireNonNull(right.version()));
    if (corrected != null) {
      details.fix(Fix.offered("Change to " + corrected, new Edit(span, corrected)));
    }
  }
}
