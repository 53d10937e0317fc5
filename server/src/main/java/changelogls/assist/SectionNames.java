package changelogls.assist;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** The kinds of change that a file sorts its entries into. */
public final class SectionNames {
  public static final List<String> KEEP_A_CHANGELOG =
      List.of("Added", "Changed", "Deprecated", "Removed", "Fixed", "Security");

  /** Old releases may have names that the project has given up. */
  private static final int RECENT_RELEASES = 30;

  private SectionNames() {}

  /** A heading with a number in it is a topic, such as "V8 10.1", and no kind of change. */
  public static boolean isKind(Section section) {
    return !section.entries().isEmpty() && section.title().chars().noneMatch(Character::isDigit);
  }

  /** For a heading of {@code level} in {@code release}: the file's own, then its standard's. */
  public static List<String> of(Changelog changelog, Release release, int level) {
    List<Release> published = changelog.published();
    List<Release> sample = new ArrayList<>(List.of(release));
    sample.addAll(published.subList(0, Math.min(published.size(), RECENT_RELEASES)));
    if (level == 3 && sample.stream().anyMatch(Release::isKubernetesStyle)) {
      return KubernetesHeadings.KINDS;
    }
    Map<String, String> titles = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Release used : new LinkedHashSet<>(sample)) {
      for (Section section : used.sections()) {
        if (section.level() == level && isKind(section)) {
          titles.putIfAbsent(section.key(), section.title());
          counts.merge(section.key(), 1, Integer::sum);
        }
      }
    }
    List<String> names = new ArrayList<>(titles.values());
    names.sort(Comparator.comparingInt(name -> -counts.getOrDefault(Heading.keyOf(name), 0)));
    if (level == 3 && names.isEmpty()) {
      boolean kubernetesForm =
          release.isDraft()
              || sample.stream()
                  .flatMap(r -> r.entries().stream())
                  .anyMatch(Entry::hasKubernetesCredit);
      return kubernetesForm ? KubernetesHeadings.KINDS : KEEP_A_CHANGELOG;
    }
    if (!names.isEmpty() && KEEP_A_CHANGELOG.contains(names.get(0))) {
      KEEP_A_CHANGELOG.stream().filter(name -> !names.contains(name)).forEach(names::add);
    }
    return names;
  }
}
