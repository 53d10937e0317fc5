package changelogls.lint.rules.release;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a tag that a link spells wrongly, such as 1.2.0 for v1.2.0. Projects do change how they
 * name their tags, so a spelling is wrong only where another link of the file contradicts it.
 */
final class TagSpellings {
  /** One end of a link, which names a tag. */
  private record LinkEnd(PlacedRelease release, ReleaseLink link, Span span, String prefix) {
    boolean isEnd() {
      return span.start() == link.to().start();
    }
  }

  private TagSpellings() {}

  /** Returns the links that it has reported. */
  static Set<ReleaseLink> check(
      Timeline timeline, Map<PlacedRelease, List<ReleaseLink>> linked, Findings findings) {
    Map<Version, List<LinkEnd>> tags = new HashMap<>();
    Set<ReleaseLink> reported = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Map.Entry<PlacedRelease, List<ReleaseLink>> entry : linked.entrySet()) {
      for (ReleaseLink link : entry.getValue()) {
        if (startsAtAnotherPackage(link, timeline, entry.getKey(), linked, findings)) {
          reported.add(link);
        } else if (link.namesTags()) {
          add(entry.getKey(), link, link.from(), tags);
          add(entry.getKey(), link, link.to(), tags);
        }
      }
    }
    for (Map.Entry<Version, List<LinkEnd>> entry : tags.entrySet()) {
      List<LinkEnd> same = entry.getValue();
      if (same.size() > Timeline.REACH || isTaggedTwice(same)) {
        continue;
      }
      for (LinkEnd tag : same) {
        LinkEnd right = contradiction(tag, same);
        if (right != null) {
          String name = right.span.of(right.link.url());
          report(
                  tag.link,
                  tag.span,
                  "Another link calls this tag " + name + ", not ",
                  name,
                  findings)
              .related(right.span.shift(right.link.origin()), "The other link");
          reported.add(tag.link);
        }
      }
    }
    return reported;
  }

  private static void add(
      PlacedRelease release,
      ReleaseLink link,
      @Nullable Span span,
      Map<Version, List<LinkEnd>> tags) {
    Version version = link.versionAt(span);
    if (span != null && version != null) {
      tags.putIfAbsent(version, new ArrayList<>(2));
      tags.get(version)
          .add(new LinkEnd(release, link, span, Objects.requireNonNull(link.prefixAt(span))));
    }
  }

  /** Both spellings exist if a range lies between them, or each has a release of its own. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isTaggedTwice(List<LinkEnd> same) {
    for (LinkEnd end : same) {
      for (LinkEnd other : same) {
        if (end.isEnd()
            && !end.prefix.equals(other.prefix)
            && (other.link == end.link || (other.isEnd() && other.release != end.release))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Of two spellings, the wrong one is that which also differs from the other end of its range. */
  private static @Nullable LinkEnd contradiction(LinkEnd tag, List<LinkEnd> same) {
    if (!isMixed(tag.link)) {
      return null;
    }
    for (LinkEnd other : same) {
      if (!other.prefix.equals(tag.prefix)
          && !isMixed(other.link)
          && other.link.repository().equals(tag.link.repository())) {
        return other;
      }
    }
    return null;
  }

  /** Whether the two ends of the range are named in different ways. */
  static boolean isMixed(ReleaseLink link) {
    Span from = link.from();
    String start = from == null ? null : link.prefixAt(from);
    String end = link.prefixAt(link.to());
    return start != null && end != null && !start.equals(end);
  }

  /** Reports a range that starts at a tag of another name than the releases on both its ends. */
  private static boolean startsAtAnotherPackage(
      ReleaseLink link,
      Timeline timeline,
      PlacedRelease release,
      Map<PlacedRelease, List<ReleaseLink>> linked,
      Findings findings) {
    Span from = link.from();
    PlacedRelease previous = isMixed(link) ? timeline.predecessorOf(release) : null;
    if (from == null || previous == null || String.valueOf(link.prefixAt(from)).length() <= 1) {
      return false;
    }
    for (ReleaseLink own : linked.getOrDefault(previous, List.of())) {
      if (own.isInSeriesOf(link) && Objects.equals(own.versionAt(own.to()), previous.version())) {
        String name = own.to().of(own.url());
        report(link, from, "The range should start at " + name + ", not at ", name, findings);
        return true;
      }
    }
    return false;
  }

  private static Findings.Details report(
      ReleaseLink link, Span tag, String fault, String right, Findings findings) {
    Span span = tag.shift(link.origin());
    return findings.report(span, fault + tag.of(link.url()) + ".").fix(Fix.changeTo(span, right));
  }
}
