package changelogls.model.release;

import changelogls.model.Changelog;
import changelogls.model.Release;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The releases of one package. A monorepo's file has several timelines, told apart by the name
 * before the version or by a heading above the releases. It is made from headings alone.
 */
public final class Timeline {
  /** How many releases of other lines may stand between a release and the one that it follows. */
  public static final int REACH = 50;

  public static final Timeline EMPTY = new Timeline("");

  private final String packageName;
  private final List<PlacedRelease> all = new ArrayList<>();
  private final List<PlacedRelease> published = new ArrayList<>();
  private final List<PlacedRelease> pending = new ArrayList<>(1);
  private boolean oldestFirst;

  private Timeline(String packageName) {
    this.packageName = packageName;
  }

  /** Builds them anew. Use {@link Changelog#timelines}, which keeps them. */
  public static List<Timeline> of(Changelog changelog) {
    Map<String, Timeline> timelines = new LinkedHashMap<>();
    List<Release> releases = changelog.releases();
    for (int i = 0; i < releases.size(); i++) {
      ReleaseHeading heading = releases.get(i).heading();
      if (heading != null && !headsASeries(releases, i)) {
        timelines.putIfAbsent(heading.packageName(), new Timeline(heading.packageName()));
        timelines.get(heading.packageName()).all.add(new PlacedRelease(changelog, i, heading));
      }
    }
    for (Timeline timeline : timelines.values()) {
      timeline.settleDayAndMonth();
      timeline.settleDirection();
      timeline.arrange();
    }
    return new ArrayList<>(timelines.values());
  }

  /** The same timelines after an edit that touched no heading, without comparing anything again. */
  public static List<Timeline> carriedOver(List<Timeline> timelines, Changelog edited) {
    List<Timeline> carried = new ArrayList<>(timelines.size());
    for (Timeline old : timelines) {
      Timeline timeline = new Timeline(old.packageName);
      for (PlacedRelease release : old.all) {
        timeline.all.add(release.in(edited));
      }
      timeline.oldestFirst = old.oldestFirst;
      timeline.arrange();
      carried.add(timeline);
    }
    return carried;
  }

  /**
   * The timelines that a package's name on the command line can mean: all of them if it is empty. A
   * package's own file names it only in its title.
   */
  public static List<Timeline> named(Changelog changelog, String name) {
    List<Timeline> exact = new ArrayList<>();
    List<Timeline> similar = new ArrayList<>();
    for (Timeline timeline : changelog.timelines()) {
      String own = timeline.packageName;
      if (name.isEmpty() || own.equals(name)) {
        exact.add(timeline);
      } else if (own.isEmpty()
          ? isInTitle(name, changelog.title())
          : ReleaseId.isSamePackage(own, name)) {
        similar.add(timeline);
      }
    }
    return exact.isEmpty() ? similar : exact;
  }

  private static boolean isInTitle(String name, String title) {
    for (String word : title.replace('`', ' ').split(" ")) {
      if (ReleaseId.isSamePackage(word, name)) {
        return true;
      }
    }
    return ReleaseId.isSamePackage(title, name);
  }

  /** In lower case; empty if the headings name no package. */
  public String packageName() {
    return packageName;
  }

  /** Whether a heading stands for a line of releases, as 1.2.x does, or 1.2 over a nested 1.2.1. */
  private static boolean headsASeries(List<Release> releases, int index) {
    Release release = releases.get(index);
    Version version = release.version();
    if (version == null || release.isPending()) {
      return false;
    }
    Release next = releases.get(Math.min(index + 1, releases.size() - 1));
    Version nested = next.version();
    return version.isSeries()
        || (next.head().block().level() > release.head().block().level()
            && (nested == null ? next.isPending() : version.covers(nested)));
  }

  /** In the order of the text. */
  public List<PlacedRelease> all() {
    return all;
  }

  /** In the order of the text or its reverse, whichever puts the newest first. */
  public List<PlacedRelease> published() {
    return published;
  }

  public List<PlacedRelease> pending() {
    return pending;
  }

  public boolean isOldestFirst() {
    return oldestFirst;
  }

  /**
   * The release that came before: the next lower version that was out by then. A pre-release is
   * followed only by a later one of its version, or by Unreleased.
   */
  public @Nullable PlacedRelease predecessorOf(PlacedRelease placed) {
    int first = placed.heading().pending() ? 0 : placed.position + 1;
    return predecessor(placed.version(), placed.day(), first);
  }

  /** The release that {@code version} would follow if it were made now. */
  public @Nullable PlacedRelease predecessorOfNew(Version version) {
    return predecessor(version, null, 0);
  }

  private @Nullable PlacedRelease predecessor(
      @Nullable Version own, @Nullable LocalDate day, int first) {

    PlacedRelease best = null;
    Version highest = null;
    for (int i = first; i < Math.min(published.size(), first + REACH); i++) {
      PlacedRelease other = published.get(i);
      Version version = other.version();
      if (version == null
          || (highest != null && version.compareTo(highest) <= 0)
          || (own != null && !mayFollow(own, version))) {
        continue;
      }
      LocalDate otherDay = other.day();
      if (day == null
          || otherDay == null
          || !otherDay.isAfter(day)
          || (own != null && own.isInLineOf(version))) {
        best = other;
        highest = version;
      }
    }
    return best;
  }

  private static boolean mayFollow(Version own, Version earlier) {
    return earlier.compareTo(own) < 0
        && own.hasKnownOrderWith(earlier)
        && (!earlier.isPrerelease() || (own.isPrerelease() && own.compareNumbers(earlier) == 0));
  }

  private void settleDirection() {
    int ascents = 0;
    for (int i = 1; i < all.size(); i++) {
      ascents += Integer.signum(compare(all.get(i), all.get(i - 1)));
    }
    oldestFirst = ascents > 0;
  }

  private void arrange() {
    for (PlacedRelease placed : all) {
      (placed.heading().pending() ? pending : published).add(placed);
    }
    if (oldestFirst) {
      Collections.reverse(published);
    }
    for (int i = 0; i < published.size(); i++) {
      published.get(i).position = i;
    }
  }

  private static int compare(PlacedRelease a, PlacedRelease b) {
    if (a.heading().pending() || b.heading().pending()) {
      return Boolean.compare(a.heading().pending(), b.heading().pending());
    }
    Version first = a.version();
    Version second = b.version();
    if (first != null && second != null) {
      return first.compareTo(second);
    }
    LocalDate firstDay = a.day();
    LocalDate secondDay = b.day();
    return firstDay == null || secondDay == null ? 0 : firstDay.compareTo(secondDay);
  }

  /** 03/04/2024 reads as the file's other dates do. */
  private void settleDayAndMonth() {
    int monthFirst = 0;
    for (PlacedRelease placed : all) {
      ReleaseDate date = placed.date;
      if (date != null && !date.ambiguous() && date.day() > 12) {
        monthFirst += date.order() == ReleaseDate.Order.MONTH ? 1 : 0;
        monthFirst -= date.order() == ReleaseDate.Order.DAY ? 1 : 0;
      }
    }
    for (PlacedRelease placed : all) {
      if (monthFirst > 0 && placed.date != null) {
        placed.date = placed.date.monthFirst();
      }
    }
  }
}
