package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.facts.History;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.LinkEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

public final class ReleaseLinks extends AbstractRule implements Rule.OnOutline {
  public ReleaseLinks() {
    super(
        "release-link",
        Severity.WARNING,
        """
        A release's link that has no definition, or that leads to the wrong tag or range.""",
        """
        The link in a release's heading, or on a "Full Changelog" line below it, should show \
        that release's changes. A common mistake is that `[Unreleased]` still compares from the \
        release before the newest. The rule also finds a link without a host, and a tag that \
        another link spells differently, such as `1.2.0` for `v1.2.0`. With git, it finds a \
        link to a tag that does not exist, unless that tag may not be made or fetched yet.

        A final release may compare from the previous final one, skipping its pre-releases. \
        1.3.0 may compare from 1.2.0 although 1.2.1 exists, since patches are often made on a \
        branch. If three or more older releases compare from further back, that is taken as the \
        project's habit. With git, a release may also skip one that has no tag, or that its own tag lacks. \
        A missing definition is reported only if other releases have one.""",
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
  }

  private static final Set<String> NO_REPOSITORY =
      Set.of("", "/", "//", "https://", "http://", "https:///", "https:////", "undefined", "null");

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    ReleaseLink.Finder links = null;
    for (Timeline timeline : changelog.timelines()) {
      Map<PlacedRelease, List<ReleaseLink>> linked = new LinkedHashMap<>();
      List<PlacedRelease> undefined = new ArrayList<>(0);
      TreeMap<Integer, ReleaseLink> defined = new TreeMap<>();
      for (PlacedRelease release : timeline.all()) {
        Link label = release.heading().link();
        if (label != null) {
          links = links == null ? new ReleaseLink.Finder(changelog) : links;
          ReleaseLink link = links.of(release);
          if (link != null) {
            linked.put(release, List.of(link));
            if (link.definition() != null) {
              defined.put(release.origin(), link);
            }
          } else if (changelog.definitions().lacks(release.release().slice(label.target()))) {
            undefined.add(release);
          }
        }
        ReleaseLink below = ReleaseLink.onRangeLine(release);
        if (below != null) {
          List<ReleaseLink> above = linked.get(release);
          linked.put(release, above == null ? List.of(below) : List.of(above.get(0), below));
        }
      }
      if (!defined.isEmpty()) {
        checkDefined(changelog, timeline, defined, undefined, findings);
      }
      if (!linked.isEmpty()) {
        checkHosts(linked, findings);
        checkTags(timeline, linked, context, findings);
      }
    }
  }

  /** A generator writes "///compare/…" when it cannot tell where the repository is. */
  private static void checkHosts(Map<PlacedRelease, List<ReleaseLink>> linked, Findings findings) {
    List<ReleaseLink> hostless = new ArrayList<>(0);
    String repository = null;
    for (List<ReleaseLink> links : linked.values()) {
      for (ReleaseLink link : links) {
        if (link.from() != null && NO_REPOSITORY.contains(link.repository())) {
          hostless.add(link);
        } else if (link.from() != null && repository == null) {
          repository = link.repository();
        }
      }
    }
    for (ReleaseLink link : hostless) {
      Findings.Details details =
          findings.report(link.span(), "This link leads nowhere. Add the repository's address.");
      if (repository != null) {
        Span start = new Span(0, link.repository().length()).shift(link.origin());
        details.fix(Fix.offered("Link to " + repository, new Edit(start, repository)));
      }
    }
  }

  private static void checkDefined(
      Changelog changelog,
      Timeline timeline,
      NavigableMap<Integer, ReleaseLink> defined,
      List<PlacedRelease> undefined,
      Findings findings) {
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
      Timeline timeline,
      Map<PlacedRelease, List<ReleaseLink>> linked,
      Context context,
      Findings findings) {
    Set<ReleaseLink> misspelt = TagSpellings.check(timeline, linked, findings);
    History history = context.facts().history().orElse(null);
    TagLinks.check(timeline, linked, history, misspelt, findings);
    RangeStarts starts = new RangeStarts(timeline);
    Map<PlacedRelease, ReleaseLink> ranges = new HashMap<>();
    Map<PlacedRelease, ReleaseLink> astray = new LinkedHashMap<>();
    for (Map.Entry<PlacedRelease, List<ReleaseLink>> entry : linked.entrySet()) {
      PlacedRelease release = entry.getKey();
      for (ReleaseLink link : entry.getValue()) {
        Span from = link.from();
        Version start = link.versionAt(from);
        // A release that was tagged again under another name compares with its first tag.
        boolean retagged = TagSpellings.isMixed(link) && Objects.equals(start, release.version());
        if (retagged || misspelt.contains(link)) {
          continue;
        }
        if (endsElsewhere(release, link)) {
          astray.putIfAbsent(release, link);
        } else if (from != null && start != null && ranges.putIfAbsent(release, link) == null) {
          starts.add(release, from, start);
        }
      }
    }
    // With so many, the tags are numbered apart from the releases, or the ranges run backwards.
    if (astray.size() > 1 + linked.size() / 2) {
      return;
    }
    for (Map.Entry<PlacedRelease, ReleaseLink> entry : astray.entrySet()) {
      PlacedRelease release = entry.getKey();
      ReleaseLink link = entry.getValue();
      report(link, link.to(), release, "The link of " + release.name() + " leads to ", findings);
    }
    for (RangeStarts.Wrong wrong : starts.wrong()) {
      ReleaseLink link = Objects.requireNonNull(ranges.get(wrong.release()));
      // Pending work may count from the newest tag of all, which can be another module's.
      List<ReleaseLink> previous = linked.get(wrong.expected());
      String prefix = String.valueOf(link.prefixAt(wrong.span()));
      boolean otherModule =
          wrong.release().heading().pending()
              && previous != null
              && prefix.contains("/")
              && !prefix.equals(previous.get(0).prefixAt(previous.get(0).to()));
      if (!otherModule && !followsItsBranch(wrong, history)) {
        String fault = "The link of " + wrong.release().name() + " compares from ";
        report(link, wrong.span(), wrong.expected(), fault, findings);
      }
    }
  }

  /** A range rightly skips a release that has no tag, or that this one was not built on. */
  private static boolean followsItsBranch(RangeStarts.Wrong range, @Nullable History history) {
    ReleaseId own = range.release().release().id();
    ReleaseId previous = range.expected().release().id();
    return history != null
        && own != null
        && previous != null
        && range.start().compareTo(previous.version()) < 0
        && (history.bypasses(own, previous)
            || (history.tag(own).isPresent() && history.tag(previous).isEmpty()));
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
    // Some projects publish the tag v0.4.0 as the package 0.4b0.
    if (own.isPrerelease() && !end.isPrerelease() && own.isInLineOf(end)) {
      return false;
    }
    // A heading may name several versions.
    return link.namesTags()
        && end.compareTo(own) != 0
        && end.hasKnownOrderWith(own)
        && !own.covers(end)
        && !release.release().sections().get(0).title().contains(end.toString());
  }

  private static void report(
      ReleaseLink link, Span tag, PlacedRelease right, String fault, Findings findings) {
    Span span = tag.shift(link.origin());
    Findings.Details details =
        findings.report(span, fault + tag.of(link.url()) + ". It should be " + right.name() + ".");
    String corrected = link.tagOf(Objects.requireNonNull(right.version()));
    if (corrected != null) {
      details.fix(Fix.changeTo(span, corrected));
    }
  }
}
