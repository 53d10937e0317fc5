package changelogls.facts.git.history;

import changelogls.model.release.ReleaseId;
import changelogls.model.release.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The tags that belong to one changelog. In a monorepo {@code v1.2.0}, {@code api@1.2.0} and {@code
 * cli/v1.2.0} are three releases, and the wrong tag would be worse than none.
 */
public final class TagSeries {
  private static final Set<String> GENERAL_FOLDERS =
      Set.of("changelog", "changelogs", "doc", "docs", ".github", "releases", "release-notes");

  private record VersionTag(String name, String hash, Version version) {}

  /** By the package that their names start with, and then by their first two numbers. */
  private final Map<String, Map<String, List<VersionTag>>> series = new TreeMap<>();

  private final List<ReleaseId> releases;

  /** The folders above the changelog that may name its package. */
  private final List<String> folders;

  /** Whether the file's name has a number, as in CHANGELOG-1.2.md. */
  private final boolean numbered;

  /** For each package of the changelog, the series in which its tags are looked for. */
  private final Map<String, List<String>> seriesOfPackage = new HashMap<>();

  /**
   * @param hashes the commit of each tag, by its name
   * @param path the changelog's, within the repository
   * @param releases all that the changelog lists
   */
  public TagSeries(Map<String, String> hashes, String path, List<ReleaseId> releases) {
    this.releases = releases;
    folders = new ArrayList<>(List.of(path.toLowerCase(Locale.ROOT).split("/")));
    numbered = folders.remove(folders.size() - 1).chars().anyMatch(Character::isDigit);
    folders.removeAll(GENERAL_FOLDERS);
    hashes.forEach(this::add);
    Map<String, List<Version>> packages = new HashMap<>();
    for (ReleaseId release : releases) {
      packages
          .computeIfAbsent(release.packageName(), p -> new ArrayList<>())
          .add(release.version());
    }
    if (packages.isEmpty()) {
      packages.put("", List.of());
    }
    for (String name : packages.keySet()) {
      seriesOfPackage.put(name, name.isEmpty() ? List.of() : seriesNamed(name));
    }
    if (packages.size() == 1) {
      packages.forEach(this::addPlainTagsIfTheyTookOver);
    }
    Set<String> claimed = new HashSet<>();
    seriesOfPackage.values().forEach(claimed::addAll);
    packages.keySet().removeIf(name -> !seriesOf(name).isEmpty());
    packages.forEach(
        (name, versions) -> {
          List<String> own = new ArrayList<>(seriesOfFile(versions));
          own.removeAll(claimed);
          own.removeIf(one -> belongsToAnother(one, name, versions, packages));
          seriesOfPackage.put(name, own);
        });
  }

  /** A project with one package may have given up tags such as app-0.6 for v0.7. */
  private void addPlainTagsIfTheyTookOver(String name, List<Version> versions) {
    List<String> named = seriesOf(name);
    if (folders.isEmpty()
        && named.size() == 1
        && tagged("", versions).size() > Math.max(1, tagged(named.get(0), versions).size())) {
      seriesOfPackage.put(name, List.of(named.get(0), ""));
    }
  }

  private void add(String name, String hash) {
    ReleaseId id = ReleaseId.parse(name);
    if (id != null) {
      series
          .computeIfAbsent(id.packageName(), key -> new HashMap<>())
          .computeIfAbsent(id.version().line(), key -> new ArrayList<>())
          .add(new VersionTag(name, hash, id.version()));
    }
  }

  private List<String> seriesOf(String packageName) {
    return seriesOfPackage.getOrDefault(packageName, List.of());
  }

  private List<String> seriesNamed(String name) {
    List<String> alike =
        series.keySet().stream().filter(one -> ReleaseId.isSamePackage(one, name)).toList();
    return series.containsKey(name) ? List.of(name) : alike.size() == 1 ? alike : List.of();
  }

  /** For releases whose package has no tags under its own name, the changelog's folder decides. */
  private List<String> seriesOfFile(List<Version> versions) {
    if (folders.isEmpty()) {
      // Plain tags, and the one named series that has most of the versions that they lack.
      List<Version> lacking = versions.stream().filter(v -> matching("", v).isEmpty()).toList();
      List<String> chosen = new ArrayList<>(List.of(""));
      chosen.addAll(soleSeriesWithMostOf(lacking, series.containsKey("") ? 2 : 1));
      return chosen;
    }
    List<String> named = seriesNamed(String.join("/", folders));
    named = named.isEmpty() ? seriesNamed(folders.get(folders.size() - 1)) : named;
    return named.isEmpty() ? soleSeriesWithMostOf(versions, 2) : named;
  }

  private List<String> soleSeriesWithMostOf(List<Version> versions, int atLeast) {
    int needed = Math.max(atLeast, versions.size() / 2 + 1);
    List<String> fitting =
        series.keySet().stream().filter(one -> tagged(one, versions).size() >= needed).toList();
    return fitting.size() == 1 ? fitting : List.of();
  }

  /** When two packages list a tagged version, the tags go with the one that has more of them. */
  private boolean belongsToAnother(
      String one, String name, List<Version> versions, Map<String, List<Version>> packages) {
    Set<Version> own = tagged(one, versions);
    return !name.isEmpty()
        && !own.isEmpty()
        && packages.entrySet().stream()
            .filter(other -> !other.getKey().equals(name))
            .anyMatch(
                other -> {
                  Set<Version> theirs = tagged(one, other.getValue());
                  return (other.getKey().isEmpty() || theirs.size() >= own.size())
                      && !Collections.disjoint(own, theirs);
                });
  }

  private Set<Version> tagged(String one, List<Version> versions) {
    return versions.stream().filter(v -> !matching(one, v).isEmpty()).collect(Collectors.toSet());
  }

  /** The heading 1.98 takes the tag 1.98.0 if there is no 1.98. A bare v2 usually moves. */
  private List<VersionTag> matching(String one, Version version) {
    List<VersionTag> exact = new ArrayList<>();
    List<VersionTag> padded = new ArrayList<>();
    for (VersionTag tag :
        series.getOrDefault(one, Map.of()).getOrDefault(version.line(), List.of())) {
      int numbers = tag.version.numbers().size();
      if (tag.version.isSameAs(version) && (numbers > 1 || version.numbers().size() == 1)) {
        (numbers == version.numbers().size() ? exact : padded).add(tag);
      }
    }
    return exact.isEmpty() ? padded : exact;
  }

  /** There is none if {@code 1.2} and {@code v1.2} are different commits. */
  public Optional<String> tag(ReleaseId release) {
    for (String one : seriesOf(release.packageName())) {
      Set<String> commits = new HashSet<>();
      List<String> names = new ArrayList<>();
      for (VersionTag tag : matching(one, release.version())) {
        commits.add(tag.hash);
        names.add(tag.name);
      }
      if (commits.size() == 1) {
        return Optional.of(Collections.max(names));
      }
    }
    return Optional.empty();
  }

  /**
   * Whether a tag of the series must have a heading in this very file. A package that shares the
   * repository's plain tags skips the releases that did not change it, and a numbered file leaves
   * the other lines to the files beside it.
   */
  boolean callsForHeading(ReleaseId tag) {
    return (folders.isEmpty() || !tag.packageName().isEmpty())
        && (!numbered
            || releases.stream().anyMatch(one -> one.version().isInLineOf(tag.version())));
  }

  /** The tags of all final releases, listed or not. */
  List<String> finalTags() {
    return seriesOfPackage.values().stream()
        .flatMap(List::stream)
        .distinct()
        .flatMap(one -> series.getOrDefault(one, Map.of()).values().stream())
        .flatMap(List::stream)
        // A bare v2 usually moves with each release, and build-17 is no release.
        .filter(tag -> tag.version.numbers().size() > 1 && !tag.version.isPrerelease())
        .map(VersionTag::name)
        .toList();
  }
}
