package changelogls.model.release;

import changelogls.model.Heading;
import changelogls.model.reference.Ids;
import changelogls.model.release.ReleaseSplitter.Start;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a release's heading cannot tell alone: which package the release belongs to, and
 * whether a version such as 1.2.0-dev is still being worked on.
 */
final class HeadingContext {
  /** A heading made only of these words, such as "Older releases", names no package. */
  private static final Set<String> GENERAL_WORDS =
      Set.of(
          ("changelog change log changes history release releases released notes news version"
                  + " versions old older previous past earlier archive new contributors features"
                  + " bug fixes added changed fixed removed breaking")
              .split(" "));

  private HeadingContext() {}

  /** Returns the same starts, with the package and the pending state of each heading settled. */
  static List<Start> settle(List<Start> starts) {
    List<String> groups = groups(starts);
    List<Start> settled = new ArrayList<>(starts.size());
    Map<String, List<Integer>> byPackage = new HashMap<>();
    for (int i = 0; i < starts.size(); i++) {
      String group = groups.get(i);
      String named = namedPackage(starts, groups, i);
      String name =
          named.isEmpty()
              ? group
              : group.isEmpty() || group.equals(named) ? named : group + "/" + named;
      Start start = starts.get(i);
      settled.add(start.with(name, start.heading().pending()));
      byPackage.putIfAbsent(name, new ArrayList<>());
      byPackage.get(name).add(i);
    }
    for (List<Integer> own : byPackage.values()) {
      int last = own.size() - 1;
      for (int i = 1; i < last; i++) {
        markIfOvertaken(settled, own, i);
      }
      markIfInDevelopment(settled, own.get(0), own.get(Math.min(1, last)));
      markIfInDevelopment(settled, own.get(last), own.get(Math.max(0, last - 1)));
    }
    return settled;
  }

  /**
   * 1.2.0 is no longer pending if it stands between 1.3.0 and 1.1.0, whatever its heading says. A
   * patch to an older line may well be, and so may a minor version of an older major one.
   */
  private static void markIfOvertaken(List<Start> starts, List<Integer> own, int index) {
    Start start = starts.get(own.get(index));
    Version version = start.heading().version();
    if (version == null || !start.heading().pending() || version.isSeries()) {
      return;
    }
    Version above = nearestPublished(starts, own, index, -1);
    Version below = nearestPublished(starts, own, index, 1);
    if (above == null
        || below == null
        || above.compareTo(version) * below.compareTo(version) >= 0) {
      return;
    }
    Version newer = above.compareTo(version) > 0 ? above : below;
    boolean sameBranch =
        newer.isInLineOf(version)
            || (version.number(2) == 0
                && (newer.number(0) == version.number(0) || version.number(1) == 0));
    if (sameBranch && !newer.isPrerelease()) {
      starts.set(own.get(index), start.with(start.heading().packageName(), false));
    }
  }

  private static @Nullable Version nearestPublished(
      List<Start> starts, List<Integer> own, int index, int step) {
    for (int i = index + step;
        i >= 0 && i < own.size() && Math.abs(i - index) < Timeline.REACH;
        i += step) {
      ReleaseHeading heading = starts.get(own.get(i)).heading();
      if (!heading.pending()) {
        return heading.version();
      }
    }
    return null;
  }

  /** Only the newest release can be in development. Further back, 1.2.0-dev was published. */
  private static void markIfInDevelopment(List<Start> starts, int end, int neighbour) {
    ReleaseHeading heading = starts.get(end).heading();
    Version version = heading.version();
    Version other = starts.get(neighbour).heading().version();
    // "(current)" marks the coming release only if it stands where the others have their dates.
    boolean current =
        heading.remark().equals("current") && starts.get(neighbour).heading().date() != null;
    if (version != null
        && (version.isInDevelopment() || current)
        && heading.date() == null
        && other != null
        && version.compareTo(other) >= 0) {
      starts.set(end, starts.get(end).with(heading.packageName(), true));
    }
  }

  /** For each release, the package heading that it stands under. One alone is the file's title. */
  private static List<String> groups(List<Start> starts) {
    List<String> groups = new ArrayList<>(starts.size());
    String group = "";
    boolean several = false;
    for (int i = 0; i < starts.size(); i++) {
      String next = packageNamedBy(starts.get(i).above());
      if (next != null && (i == 0 || !isStrayHeading(starts, i))) {
        several |= !groups.isEmpty() && !next.equals(group);
        group = next;
      }
      groups.add(group);
    }
    return several ? groups : Collections.nCopies(starts.size(), "");
  }

  /**
   * A section such as "New Contributors" may be written too high. Unlike a package's heading, it
   * has no peer above the first release, and the versions go on falling after it.
   */
  private static boolean isStrayHeading(List<Start> starts, int index) {
    Heading first = starts.get(0).above();
    Heading own = starts.get(index).above();
    Version before = starts.get(index - 1).heading().version();
    Version after = starts.get(index).heading().version();
    boolean peers = first != null && own != null && first.level() == own.level();
    return !peers && after != null && (before == null || after.compareTo(before) < 0);
  }

  /** Null for a year, a series such as "v2", or a general title. */
  private static @Nullable String packageNamedBy(@Nullable Heading heading) {
    if (heading == null || heading.key().isEmpty()) {
      return null;
    }
    boolean general = true;
    for (String word : heading.key().split(" ")) {
      if (word.isEmpty()
          || Ids.isDigit(word.charAt(word.length() > 1 && word.charAt(0) == 'v' ? 1 : 0))) {
        return null;
      }
      general &= GENERAL_WORDS.contains(word);
    }
    return general ? null : heading.title().replace("`", "").toLowerCase(Locale.ROOT);
  }

  /**
   * In "cli (unreleased)" the first word is a package only if a version is written with it too, for
   * it may as well be a branch. Otherwise pending work belongs with the release next to it.
   */
  private static String namedPackage(List<Start> starts, List<String> groups, int index) {
    ReleaseHeading heading = starts.get(index).heading();
    if (heading.version() != null || !heading.pending()) {
      return heading.packageName();
    }
    int end = Math.min(starts.size(), index + Timeline.REACH);
    for (int i = Math.max(0, index - Timeline.REACH); i < end; i++) {
      ReleaseHeading other = starts.get(i).heading();
      if (other.version() != null
          && !heading.packageName().isEmpty()
          && ReleaseId.isSamePackage(other.packageName(), heading.packageName())) {
        return other.packageName();
      }
    }
    int step = index + 1 < end && groups.get(index + 1).equals(groups.get(index)) ? 1 : -1;
    for (int i = index + step; i >= 0 && i < end && index - i < Timeline.REACH; i += step) {
      ReleaseHeading other = starts.get(i).heading();
      if (other.version() != null && groups.get(i).equals(groups.get(index))) {
        return other.packageName();
      }
    }
    return "";
  }
}
