package changelogls.model.release;

import changelogls.model.reference.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A SemVer, CalVer or PEP 440 version. */
public final class Version implements Comparable<Version> {
  private static final Set<String> AFTER_RELEASE = Set.of("post", "p", "patch", "hotfix", "r");

  private static final Set<String> FINAL = Set.of("final", "release", "ga");
  private static final Set<String> ORDERED_STAGES = Set.of("alpha", "beta", "rc", "a", "b");

  private final String text;
  private final List<Long> numbers = new ArrayList<>();
  private final List<String> suffix = new ArrayList<>();
  private final String build;

  /** The text starts with a digit, as in {@code 1.2.0-rc.1} or {@code 24.1b0}. */
  public Version(String text) {
    this.text = text;
    int plus = text.indexOf('+');
    this.build = plus < 0 ? "" : text.substring(plus);
    String core = text.substring(0, text.length() - build.length()).toLowerCase(Locale.ROOT);
    boolean inNumbers = true;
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
        inNumbers = false;
        suffix.add(core.substring(start, at));
      }
    }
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
    return suffix.contains("x");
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

  /** Equal for two spellings of one version, such as 1.0.0-RC1 and 1.0.0-rc.1. */
  public String key() {
    return numbers + suffix.toString() + build;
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
    return Integer.compare(suffix.size(), other.suffix.size());
  }

  @Override
  public String toString() {
    return text;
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

  private boolean hasKnownStage() {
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
