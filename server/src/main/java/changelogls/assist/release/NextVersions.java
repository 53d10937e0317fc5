package changelogls.assist.release;

import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
    if (planned != null && planned.isInDevelopment() && planned.isPrerelease()) {
      return List.of(join(planned.numbers()));
    }
    PlacedRelease newest =
        timeline.published().stream()
            .filter(release -> release.version() != null)
            .max(Comparator.comparing(release -> Objects.requireNonNull(release.version())))
            .orElse(null);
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
      List<Long> numbers = new ArrayList<>(last.numbers());
      numbers.set(part, numbers.get(part) + 1);
      Collections.fill(numbers.subList(part + 1, size), 0L);
      versions.add(join(numbers));
    }
    return calendar ? withToday(versions.get(0), last, today) : versions;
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
