package changelogls.assist.release;

import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The versions that pending work is likely to get. */
public final class NextVersions {
  private static final Pattern COUNTED = Pattern.compile("(.*\\D)(\\d{1,9})");

  private NextVersions() {}

  public static List<String> of(Timeline timeline, PlacedRelease pending, LocalDate today) {
    Version planned = pending.version();
    if (planned != null && !planned.isInDevelopment()) {
      return List.of(planned.written());
    }
    // 1.2.0-dev becomes 1.2.0, but R's 1.1.0.9000 does not say what comes next.
    if (planned != null && planned.isPrerelease()) {
      return List.of(join(planned.numbers()));
    }
    PlacedRelease newest = highest(timeline);
    Version last = newest == null ? null : newest.version();
    if (newest == null || last == null) {
      return List.of("0.1.0", "1.0.0");
    }
    if (last.isPrerelease()) {
      Matcher counted = COUNTED.matcher(last.toString());
      String next =
          counted.matches() ? counted.group(1) + (Long.parseLong(counted.group(2)) + 1) : null;
      return next == null ? List.of(join(last.numbers())) : List.of(join(last.numbers()), next);
    }
    List<String> versions = new ArrayList<>();
    int size = last.numbers().size();
    LocalDate day = newest.day();
    boolean calendar =
        size > 1
            && (last.number(0) >= 2000
                || (day != null
                    && last.number(0) == day.getYear() % 100
                    && last.number(1) == day.getMonthValue()));
    for (int part = size - 1; part >= (calendar ? size - 1 : 0); part--) {
      versions.add(raised(last, part));
    }
    return calendar ? withToday(versions.get(0), last, today) : versions;
  }

  /**
   * The version after the highest one.
   *
   * @param part 0 for the next major version, 1 for the next minor one, and 2 for a patch
   */
  static String after(Timeline timeline, int part) {
    PlacedRelease highest = highest(timeline);
    Version last =
        highest == null ? new Version("0.0.0") : Objects.requireNonNull(highest.version());
    // 2.0.0-rc.1 is on its way to a major version already, and 1.2.1-rc.1 only to a patch.
    boolean underWay =
        last.isPrerelease() && last.numbers().stream().skip(part + 1L).allMatch(n -> n == 0);
    return underWay ? join(last.numbers()) : raised(last, part);
  }

  private static @Nullable PlacedRelease highest(Timeline timeline) {
    return timeline.published().stream()
        .filter(release -> release.version() != null)
        .max(Comparator.comparing(release -> Objects.requireNonNull(release.version())))
        .orElse(null);
  }

  private static String raised(Version last, int part) {
    List<Long> numbers = new ArrayList<>();
    for (int i = 0; i < Math.max(last.numbers().size(), part + 1); i++) {
      numbers.add(i < part ? last.number(i) : i == part ? last.number(i) + 1 : 0);
    }
    return join(numbers);
  }

  /** CalVer: this month's first release, and one more in the last release's month. */
  private static List<String> withToday(String next, Version last, LocalDate today) {
    long year = last.number(0) >= 2000 ? today.getYear() : today.getYear() % 100;
    boolean padded = last.toString().matches("\\d+\\.0\\d.*");
    String month = (padded && today.getMonthValue() < 10 ? ".0" : ".") + today.getMonthValue();
    String first = year + month + ".0".repeat(last.numbers().size() - 2);
    String further = padded ? next.replaceFirst("^(\\d+)\\.(\\d)\\b", "$1.0$2") : next;
    return new Version(first).compareTo(last) > 0 && !first.equals(further)
        ? List.of(first, further)
        : List.of(further);
  }

  private static String join(List<Long> numbers) {
    return numbers.stream().map(String::valueOf).collect(Collectors.joining("."));
  }
}
