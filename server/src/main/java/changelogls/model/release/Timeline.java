package changelogls.model.release;

import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.reference.Ids;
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

  private final List<PlacedRelease> all = new ArrayList<>();
  private final List<PlacedRelease> published = new ArrayList<>();
  private final List<PlacedRelease> pending = new ArrayList<>(1);
  private boolean oldestFirst;

  private Timeline() {}

  public static List<Timeline> of(Changelog changelog) {
    Map<String, Timeline> timelines = new LinkedHashMap<>();
    List<Release> releases = changelog.releases();
    String group = "";
    for (int i = 0; i < releases.size(); i++) {
      ReleaseHeading heading = releases.get(i).heading();
      if (heading == null) {
        continue;
      }
      PlacedRelease placed = new PlacedRelease(releases.get(i), heading, changelog.start(i));
      group = i == 0 ? group : groupOf(placed, releases.get(i - 1), group);
      if (!headsASeries(releases, i)) {
        String key = group.concat("\n").concat(productOf(releases, i, heading));
        timelines.putIfAbsent(key, new Timeline());
        timelines.get(key).all.add(placed);
      }
    }
    for (Timeline timeline : timelines.values()) {
      timeline.arrange();
    }
    return new ArrayList<>(timelines.values());
  }

  /** Whether a heading stands for a line of releases, as 1.2.x does, or 1.2 over a nested 1.2.1. */
  public static boolean headsASeries(List<Release> releases, int index) {
    Version version = releases.get(index).version();
    if (version == null || releases.get(index).isPending()) {
      return false;
    }
    Release next = releases.get(Math.min(index + 1, releases.size() - 1));
    Version nested = next.version();
    return version.isSeries()
        || (levelOf(next) > levelOf(releases.get(index))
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

  /** A package's heading stands right above its first release. A year's has digits. */
  private static String groupOf(PlacedRelease placed, Release before, String current) {
    Section last = before.sections().get(before.sections().size() - 1);
    boolean above = last.level() > 0 && last.level() < placed.level();
    for (int i = 0; above && i < last.key().length(); i++) {
      above = !Ids.isDigit(last.key().charAt(i));
    }
    return above ? last.key() : current;
  }

  /** A bare "Unreleased" belongs to the package of the release next to it. */
  private static String productOf(List<Release> releases, int index, ReleaseHeading heading) {
    if (heading.version() != null || !heading.pending()) {
      return heading.product();
    }
    int neighbour = index + 1 < releases.size() ? index + 1 : Math.max(0, index - 1);
    ReleaseHeading other = releases.get(neighbour).heading();
    return other == null ? "" : other.product();
  }

  private static int levelOf(Release release) {
    return release.passages().get(0).block().level();
  }

  private void arrange() {
    settleDayAndMonth();
    int ascents = 0;
    for (int i = 0; i < all.size(); i++) {
      PlacedRelease placed = all.get(i);
      (placed.heading().pending() ? pending : published).add(placed);
      ascents += i == 0 ? 0 : Integer.signum(compare(placed, all.get(i - 1)));
    }
    oldestFirst = ascents > 0;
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
