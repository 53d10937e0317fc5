package changelogls.lint.rules.release;

import changelogls.facts.History;
import changelogls.facts.Tags;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.reference.Repository;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.ReleaseLink;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of release-link that needs git: a link to a tag that does not exist. */
final class TagLinks {
  /** A clone that lacks more than one linked tag in this many has not fetched them all. */
  private static final int TAGS_FOR_EACH_GAP = 20;

  /** One end of a link, which names a tag that the clone lacks. */
  private record Absent(
      ReleaseLink link,
      Span span,
      String name,
      Version version,
      ReleaseId release,
      boolean isOfNewest) {
    String prefix() {
      return name.substring(0, name.length() - version.toString().length());
    }
  }

  private final History history;
  private final Tags tags;
  private final @Nullable ReleaseId newest;
  private final List<Absent> absent = new ArrayList<>(0);
  private int found;

  private TagLinks(History history, @Nullable ReleaseId newest) {
    this.newest = newest;
    this.history = history;
    this.tags = history.tags();
  }

  /** Adds to the links that are {@code reported}, and leaves those alone that already are. */
  static void check(
      Timeline timeline,
      Map<PlacedRelease, List<ReleaseLink>> linked,
      @Nullable History history,
      Set<ReleaseLink> reported,
      Findings findings) {
    if (history == null || history.doubt().isPresent() || history.tags().names().isEmpty()) {
      return;
    }
    TagLinks links =
        new TagLinks(
            history,
            timeline.published().isEmpty() ? null : timeline.published().get(0).release().id());
    linked.forEach((release, all) -> all.forEach(link -> links.add(link, linked.keySet())));
    links.absent.removeIf(tag -> reported.contains(tag.link));
    links.report(reported, findings);
  }

  /** A version that no heading has is wrong by the text alone, which gives the better advice. */
  private void add(ReleaseLink link, Set<PlacedRelease> releases) {
    Repository repository = link.namesTags() ? Repository.ofReleasePage(link.url()) : null;
    if (repository == null || !repository.id().equals(history.repository())) {
      return;
    }
    for (Span end : Arrays.asList(link.to(), link.from())) {
      Version version = link.versionAt(end);
      String name = version == null ? "" : nameAt(link, end);
      if (tags.names().contains(name)) {
        found++;
      } else if (version != null && name.endsWith(version.toString())) {
        releases.stream()
            .map(placed -> placed.release().id())
            .filter(id -> id != null && id.version().equals(version))
            .findFirst()
            .ifPresent(
                id -> absent.add(new Absent(link, end, name, version, id, id.equals(newest))));
      }
    }
  }

  /** The name of a tag may have slashes, and so be more than the last segment of its URL. */
  private static String nameAt(ReleaseLink link, Span end) {
    int start = end.start();
    for (String route : List.of("/tag/", "/tags/", "/tree/")) {
      int at = link.from() == null ? link.url().indexOf(route) : -1;
      start = at < 0 ? start : Math.min(start, at + route.length());
    }
    return ReleaseLink.unescaped(link.url().substring(start, end.end()));
  }

  private void report(Set<ReleaseLink> reported, Findings findings) {
    // The tag of a release that is being prepared is no gap.
    long lacking =
        absent.stream().filter(tag -> !tag.isOfNewest).map(Absent::name).distinct().count();
    boolean fewGaps = lacking <= 1 + found / TAGS_FOR_EACH_GAP;
    Set<String> gaps = new HashSet<>();
    for (Absent tag : absent) {
      String right = history.tag(tag.release).orElse(null);
      Span span = tag.span.shift(tag.link.origin());
      String fault = "There is no tag " + tag.name + ".";
      if (right != null) {
        Findings.Details details = findings.report(span, fault + " Did you mean " + right + "?");
        if (tag.span.of(tag.link.url()).equals(tag.name)) {
          details.fix(Fix.changeTo(span, right));
        }
      } else if (!fewGaps || !shouldBeHere(tag)) {
        continue;
      } else if (gaps.add(tag.name)) {
        findings.report(span, fault + " Correct the link, or fetch the tag if it exists.");
      }
      reported.add(tag.link);
    }
  }

  /** False for a tag that may not be made yet, or may be on a branch that was not fetched. */
  private boolean shouldBeHere(Absent tag) {
    String prefix = tag.prefix();
    boolean older = false;
    boolean newer = false;
    boolean otherwiseNamed = false;
    for (String name : tags.names()) {
      ReleaseId id = ReleaseId.parse(name);
      if (id != null && name.equals(prefix + id.version())) {
        older |= id.version().compareTo(tag.version) < 0;
        newer |= id.version().compareTo(tag.version) > 0;
      } else if (id != null) {
        otherwiseNamed |= id.version().equals(tag.version);
      }
    }
    if (!newer) {
      return otherwiseNamed && !older;
    }
    return older && (otherwiseNamed || tags.beyondHead() || tag.version.number(2) == 0);
  }
}
