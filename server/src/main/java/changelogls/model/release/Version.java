package changelogls.model.release;

import changelogls.model.reference.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A SemVer, CalVer or PEP 440 version. */
public final class Version implements Comparable<Version> {
  private static final Set<String> AFTER_RELEASE = Set.of("post", "p", "patch", "hotfix", "r");

  private static final Set<String> DEVELOPMENT = Set.of("dev", "snapshot", "wip", "unreleased");
  private static final Set<String> FINAL = Set.of("final", "release", "ga");
  private static final Set<String> ORDERED_STAGES = Set.of("alpha", "beta", "rc", "a", "b");

  /** R packages add a fourth number from 9000 on between releases, as in 1.2.0.9000. */
  private static final int R_DEVELOPMENT = 9000;

  private final String written;
  private final String text;
  private final List<Version> companions = new ArrayList<>(0);
  private final List<Long> numbers = new ArrayList<>();
  private final List<String> suffix = new ArrayList<>();
  private final String build;
  private final boolean series;

  /**
   * The text starts with a digit, as in {@code 1.2.0-rc.1} or {@code 24.1b0}. It may name several
   * versions that came out together: {@code 1.4.0/0.9.0} counts as its first, and {@code
   * 6.5.{10,11}} as its last.
   */
  public Version(String written) {
    this.written = written;
    int brace = written.indexOf('{');
    String[] parts =
        brace < 0
            ? written.split("/")
            : written.substring(brace + 1).replace("}", "").replace(" ", "").split(",");
    String stem = written.substring(0, Math.max(0, brace));
    int main = brace < 0 ? 0 : parts.length - 1;
    for (int i = 0; i < parts.length; i++) {
      if (i != main) {
        companions.add(
            new Version(stem.concat(parts[i].substring(parts[i].startsWith("v") ? 1 : 0))));
      }
    }
    this.text = stem.concat(parts[main]);
    int plus = text.indexOf('+');
    this.build = plus < 0 ? "" : text.substring(plus);
    String core = text.substring(0, text.length() - build.length()).toLowerCase(Locale.ROOT);
    boolean inNumbers = true;
    boolean wildcard = false;
    for (int at = 0; at < core.length(); ) {
      int start = at;
      boolean digits = Ids.isDigit(core.charAt(at));
      while (at < core.length()
          && Character.isLetterOrDigit(core.charAt(at))
          && Ids.isDigit(core.charAt(at)) == digits) {
        at++;
      }
      if (at == start) {
        inNumbers &= core.charAt(at++) == '.';
      } else if (inNumbers && digits && at - start < 18) {
        numbers.add(Long.parseLong(core, start, at, 10));
      } else {
        wildcard |= inNumbers && at - start == 1 && core.charAt(start) == 'x';
        inNumbers = false;
        suffix.add(core.substring(start, at));
      }
    }
    this.series = wildcard;
  }

  /** The whole text, with any versions that came out together with this one. */
  public String written() {
    return written;
  }

  /** The other versions that came out together with this one. */
  public List<Version> companions() {
    return companions;
  }

  /** Whether it is that version, or came out together with it. 1.2 and 1.2.0 are the same here. */
  public boolean includes(Version other) {
    for (Version companion : companions) {
      if (companion.includes(other)) {
        return true;
      }
    }
    return isSameAs(other);
  }

  /** Like {@link #equals}, but 1.2 and 1.2.0 are the same, and companions do not count. */
  public boolean isSameAs(Version other) {
    return compareNumbers(other) == 0 && suffix.equals(other.suffix) && build.equals(other.build);
  }

  /** Whether it looks like work on the way to a release: 1.2.0-dev, 1.2-SNAPSHOT or 1.1.0.9000. */
  public boolean isInDevelopment() {
    return suffix.isEmpty()
        ? numbers.size() == 4 && number(3) >= R_DEVELOPMENT && number(3) < R_DEVELOPMENT + 1000
        : DEVELOPMENT.contains(suffix.get(suffix.size() - 1));
  }

  /** The numbers before any suffix. */
  public List<Long> numbers() {
    return numbers;
  }

  /** The number at {@code index}; 0 where the version has fewer. */
  public long number(int index) {
    return index < numbers.size() ? numbers.get(index) : 0;
  }

  public boolean isPrerelease() {
    return stage() < 0;
  }

  /** Whether it stands for a whole line of releases, as {@code 1.2.x} does. */
  public boolean isSeries() {
    return series;
  }

  /** Major and minor, which a release shares with its patches. */
  public String line() {
    return number(0) + "." + number(1);
  }

  public boolean isInLineOf(Version other) {
    return number(0) == other.number(0) && number(1) == other.number(1);
  }

  /** Whether it names a series that {@code other} belongs to, as 1.2 and 1.x do for 1.2.3. */
  public boolean covers(Version other) {
    return (suffix.isEmpty() || isSeries())
        && numbers.size() < other.numbers.size()
        && numbers.equals(other.numbers.subList(0, numbers.size()));
  }

  /** False where only a suffix of the project's own, such as -jre or -next, tells two apart. */
  public boolean hasKnownOrderWith(Version other) {
    return compareNumbers(other) != 0 || (hasKnownStage() && other.hasKnownStage());
  }

  public int compareNumbers(Version other) {
    for (int i = 0; i < Math.max(numbers.size(), other.numbers.size()); i++) {
      if (number(i) != other.number(i)) {
        return Long.compare(number(i), other.number(i));
      }
    }
    return 0;
  }

  @Override
  public int compareTo(Version other) {
    int byNumbers = compareNumbers(other);
    if (byNumbers != 0) {
      return byNumbers;
    }
    if (stage() != other.stage()) {
      return Integer.compare(stage(), other.stage());
    }
    for (int i = 0; i < Math.min(suffix.size(), other.suffix.size()); i++) {
      int order = sortKey(suffix.get(i)).compareTo(sortKey(other.suffix.get(i)));
      if (order != 0) {
        return order;
      }
    }
    int shared = Math.min(suffix.size(), other.suffix.size());
    return Integer.compare(restAfter(shared), other.restAfter(shared));
  }

  /** True for two spellings of one version, such as 1.0.0-RC1 and 1.0.0-rc.1. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Version that
        && numbers.size() == that.numbers.size()
        && isSameAs(that)
        && companions.equals(that.companions);
  }

  @Override
  public int hashCode() {
    return 31 * numbers.hashCode() + suffix.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }

  /** A longer suffix comes later, except that rc1.dev1 leads up to rc1. */
  private int restAfter(int shared) {
    return suffix.size() == shared ? 0 : DEVELOPMENT.contains(suffix.get(shared)) ? -1 : 1;
  }

  private int stage() {
    if (suffix.isEmpty() || FINAL.contains(suffix.get(0))) {
      return 0;
    }
    return AFTER_RELEASE.contains(suffix.get(0)) && !isLettered() ? 1 : -1;
  }

  /** A lone letter, as in 1.0.2a or 1.0.2r, only counts patches in some projects. */
  private boolean isLettered() {
    return suffix.size() == 1 && suffix.get(0).length() == 1;
  }

  /** False for a suffix of the project's own, such as -jre or -next. */
  public boolean hasKnownStage() {
    return stage() == 0 || (ORDERED_STAGES.contains(suffix.get(0)) && !isLettered());
  }

  /** Numbers by value and before words; development builds before alphas. */
  private static String sortKey(String part) {
    if (Ids.isDigit(part.charAt(0))) {
      return "0".repeat(Math.max(1, 20 - part.length())) + part;
    }
    return switch (part) {
      case "dev", "snapshot" -> "A";
      case "a" -> "alpha";
      case "b" -> "beta";
      default -> part;
    };
  }
}
