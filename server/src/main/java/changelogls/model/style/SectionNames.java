package changelogls.model.style;

import changelogls.model.Entry;
import changelogls.model.Heading;
import changelogls.model.Labels;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.model.reference.Ids;
import changelogls.syntax.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of change that a file sorts its entries into: their names, order and headings. */
public final class SectionNames {
  public static final List<String> KEEP_A_CHANGELOG =
      List.of("Added", "Changed", "Deprecated", "Removed", "Fixed", "Security");

  /** The level at which both Keep a Changelog and Kubernetes write their kinds of change. */
  private static final int STANDARD_LEVEL = 3;

  /** Enough entries to have met the rarer tags, such as [SECURITY]. */
  private static final int TAG_SAMPLE = 100;

  private final List<Release> releases;

  /** For each release, the position of each of its kinds. The two standards come last. */
  private final List<Map<String, Integer>> orders = new ArrayList<>();

  SectionNames(List<Release> releases) {
    this.releases = releases;
    for (Release release : releases) {
      addOrder(
          Stream.concat(
              labelsIn(release).keySet().stream().map(Heading::keyOf),
              release.sections().stream().filter(SectionNames::isKind).map(Section::key)));
    }
    addOrder(KEEP_A_CHANGELOG.stream().map(Heading::keyOf));
    addOrder(KubernetesHeadings.KINDS.stream().map(Heading::keyOf));
  }

  /** A heading with a number in it is a topic, such as "V8 10.1", and no kind of change. */
  public static boolean isKind(Section section) {
    return section.level() > 0 && !section.entries().isEmpty() && !Ids.hasDigit(section.title());
  }

  /** The level of the headings that the newest entries stand under; 0 if they have none. */
  public int level() {
    for (Release release : releases) {
      if (!release.entries().isEmpty()) {
        Section section = release.entries().get(release.entries().size() - 1).section();
        return section.namesAVersion() ? 0 : section.level();
      }
    }
    return 0;
  }

  /** For a heading in {@code release}: the file's own, commonest first, then its standard's. */
  public List<String> at(int level, Release release) {
    Set<Release> sample = new LinkedHashSet<>(List.of(release));
    sample.addAll(releases);
    if (level == STANDARD_LEVEL && sample.stream().anyMatch(Release::isKubernetesStyle)) {
      return KubernetesHeadings.KINDS;
    }
    Map<String, String> titles = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Release used : sample) {
      for (Section section : used.sections()) {
        if (section.level() == level && isKind(section)) {
          counts.merge(
              titles.computeIfAbsent(section.key(), key -> section.title()), 1, Integer::sum);
        }
      }
    }
    List<String> names = new ArrayList<>(titles.values());
    names.sort(Comparator.comparingInt(name -> -counts.getOrDefault(name, 0)));
    if (level == STANDARD_LEVEL && names.isEmpty()) {
      boolean kubernetesForm =
          release.isDraft()
              || sample.stream()
                  .flatMap(r -> r.entries().stream())
                  .anyMatch(Entry::hasKubernetesCredit);
      return kubernetesForm ? KubernetesHeadings.KINDS : KEEP_A_CHANGELOG;
    }
    if (!names.isEmpty() && KEEP_A_CHANGELOG.contains(names.get(0))) {
      KEEP_A_CHANGELOG.stream()
          .filter(name -> !titles.containsKey(Heading.keyOf(name)))
          .forEach(names::add);
    }
    return names;
  }

  /**
   * The kinds of a file that has lines such as "BUG FIXES:" in place of headings, without their
   * colons. Empty unless the newest entries that are released stand under such a line.
   */
  public List<String> labels() {
    Map<String, String> labels = new LinkedHashMap<>();
    for (Release release : releases) {
      Map<String, Integer> own = labelsIn(release);
      if (own.isEmpty()
          && labels.isEmpty()
          && !release.isPending()
          && !release.entries().isEmpty()) {
        break;
      }
      own.keySet().forEach(label -> labels.putIfAbsent(Heading.keyOf(label), label));
    }
    // A lone label, such as "On Windows:", sets a few entries apart and is no kind of change.
    return labels.size() < 2 ? List.of() : List.copyOf(labels.values());
  }

  /**
   * The kinds of a file whose entries start with a tag such as {@code [BUGFIX]}, without the
   * brackets. Empty unless most entries of the newest releases do.
   */
  public List<String> tags() {
    List<String> tags = new ArrayList<>();
    int all = 0;
    for (int r = 0; r < releases.size() && all < TAG_SAMPLE; r++) {
      for (Entry entry : releases.get(r).entries()) {
        if (entry.parent() == null) {
          all++;
          tagOf(entry.head().block().text().of(entry.head().source())).ifPresent(tags::add);
        }
      }
    }
    List<String> kinds = tags.stream().distinct().toList();
    return kinds.size() < 2 || 4 * tags.size() < 3 * all ? List.of() : kinds;
  }

  /** The word in capitals and square brackets that an entry's text starts with. */
  public static Optional<String> tagOf(String text) {
    int end = text.startsWith("[") ? text.indexOf("] ") : -1;
    return end > 1 && text.substring(1, end).chars().allMatch(Character::isUpperCase)
        ? Optional.of(text.substring(1, end))
        : Optional.empty();
  }

  /** The labels right under a release's heading, each with the index of its passage. */
  public static Map<String, Integer> labelsIn(Release release) {
    Map<String, Integer> labels = new LinkedHashMap<>();
    Section top = release.sections().get(0);
    for (int i = 0; i < top.body().size(); i++) {
      Passage passage = top.body().get(i);
      if (passage.kind() == Block.Kind.PARAGRAPH
          && passage.indent() == 0
          && Labels.setsApart(passage, true)) {
        String line = passage.source().strip();
        labels.putIfAbsent(line.substring(0, line.length() - 1), top.bodyIndex() + i);
      }
    }
    return labels;
  }

  /**
   * Whether one kind, given by its {@link Heading#key}, usually stands above another. The recent
   * releases vote, and a standard that knows both kinds settles a tie.
   */
  public boolean comesBefore(String key, String otherKey) {
    int votes = 0;
    for (int i = 0; i < orders.size() && (i < releases.size() || votes == 0); i++) {
      Integer own = orders.get(i).get(key);
      Integer other = orders.get(i).get(otherKey);
      votes += own == null || other == null ? 0 : Integer.compare(other, own);
    }
    return votes > 0;
  }

  /** The form of the nearest heading of that level: in {@code release}, or else in a recent one. */
  public HeadingForm formAt(int level, @Nullable Release release) {
    return Stream.concat(Stream.ofNullable(release), releases.stream())
        .flatMap(
            near ->
                near.sections().stream()
                    .filter(section -> section.level() == level && !section.entries().isEmpty())
                    .map(section -> HeadingForm.of(near.passages().get(section.firstIndex()))))
        .findFirst()
        .orElse(HeadingForm.plain(level));
  }

  private void addOrder(Stream<String> keys) {
    Map<String, Integer> order = new HashMap<>();
    keys.forEachOrdered(key -> order.putIfAbsent(key, order.size()));
    orders.add(order);
  }
}
