package changelogls.facts.git;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tags that belong to one changelog. In a monorepo {@code v1.2.0}, {@code api@1.2.0} and {@code
 * cli/v1.2.0} are three releases, and the wrong tag would be worse than none.
 */
final class TagSeries {
  private static final Pattern VERSION_START = Pattern.compile("(?<![\\d.])\\d++(?:\\.\\d|$)");
  private static final Pattern PREFIX_ENDING =
      Pattern.compile("(?:^|[-_/@.])(?:(?:releases?|rel|version)[-_/]?)?v?\\.?$");
  private static final Pattern FINAL_VERSION = Pattern.compile("[\\d.]++(?:\\+.*)?");
  private static final Set<String> GENERAL_FOLDERS =
      Set.of("changelog", "changelogs", "doc", "docs", ".github", "releases", "release-notes");

  /** A tag or heading taken apart. The prefix is empty for {@code v1.2} and {@code release-1.2}. */
  private record Name(String prefix, String version) {
    static Optional<Name> parse(String name) {
      String lower = name.toLowerCase(Locale.ROOT);
      Matcher start = VERSION_START.matcher(lower);
      if (!start.find()) {
        return Optional.empty();
      }
      String prefix = PREFIX_ENDING.matcher(lower.substring(0, start.start())).replaceFirst("");
      return Optional.of(new Name(prefix, lower.substring(start.start())));
    }
  }

  private final Map<String, String> hashes;

  /** Tag names by prefix and version. */
  private final Map<String, Map<String, List<String>>> series = new TreeMap<>();

  private final List<String> versions;
  private final List<String> prefixes;

  /** Takes the hashes by tag name, and the changelog's path in the repository and its versions. */
  TagSeries(Map<String, String> hashes, String path, List<String> versions) {
    this.hashes = hashes;
    this.versions = versions;
    for (String tag : hashes.keySet()) {
      Name.parse(tag)
          .ifPresent(
              name ->
                  series
                      .computeIfAbsent(name.prefix, prefix -> new HashMap<>())
                      .computeIfAbsent(name.version, version -> new ArrayList<>())
                      .add(tag));
    }
    List<String> folders = new ArrayList<>(List.of(path.toLowerCase(Locale.ROOT).split("/")));
    folders.remove(folders.size() - 1);
    folders.removeAll(GENERAL_FOLDERS);
    prefixes = folders.isEmpty() ? prefixesOfProject() : prefixesOfPackage(folders);
  }

  /** Plain tags, and the one named series that has most of the versions they lack. */
  private List<String> prefixesOfProject() {
    List<String> lacking = versions.stream().filter(v -> tag("", v).isEmpty()).toList();
    List<String> chosen = new ArrayList<>(List.of(""));
    chosen.addAll(soleSeriesWithMostOf(lacking, series.containsKey("") ? 2 : 1));
    return chosen;
  }

  private List<String> prefixesOfPackage(List<String> folders) {
    String path = String.join("/", folders);
    if (series.containsKey(path)) {
      return List.of(path);
    }
    String folder = folders.get(folders.size() - 1);
    List<String> named =
        series.keySet().stream().filter(prefix -> ("/" + prefix).endsWith("/" + folder)).toList();
    return named.size() == 1 ? named : soleSeriesWithMostOf(versions, 2);
  }

  private List<String> soleSeriesWithMostOf(List<String> wanted, int atLeast) {
    List<Name> names = wanted.stream().flatMap(version -> Name.parse(version).stream()).toList();
    List<String> fitting = new ArrayList<>();
    series.forEach(
        (prefix, tags) -> {
          long count = names.stream().filter(name -> tags.containsKey(name.version)).count();
          if (count >= atLeast && 2 * count > names.size()) {
            fitting.add(prefix);
          }
        });
    return fitting.size() == 1 ? fitting : List.of();
  }

  Optional<String> tag(String version) {
    String ownPrefix = Name.parse(version).map(Name::prefix).orElse("");
    return (ownPrefix.isEmpty() ? prefixes : List.of(ownPrefix))
        .stream().flatMap(prefix -> tag(prefix, version).stream()).findFirst();
  }

  /** None if {@code 1.2} and {@code v1.2} are different commits. */
  private Optional<String> tag(String prefix, String version) {
    return Name.parse(version)
        .map(name -> series.getOrDefault(prefix, Map.of()).get(name.version))
        .filter(tags -> tags.stream().map(hashes::get).distinct().count() == 1)
        .map(Collections::max);
  }

  /** The changelog's versions and all final ones: an unlisted pre-release closes no section. */
  Collection<String> releaseTags() {
    List<String> tags = new ArrayList<>();
    versions.forEach(version -> tag(version).ifPresent(tags::add));
    for (String prefix : prefixes) {
      series
          .getOrDefault(prefix, Map.of())
          .forEach(
              (version, names) -> {
                // A bare v2 usually moves with each release, and build-17 is no release.
                if (version.contains(".") && FINAL_VERSION.matcher(version).matches()) {
                  tags.addAll(names);
                }
              });
    }
    return tags;
  }
}
