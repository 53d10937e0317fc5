package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.model.style.HeadingForm;
import changelogls.model.style.SectionNames;
import changelogls.text.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Collects entries for one release, and writes them in the file's style. Sections that the release
 * lacks are made, where {@link SectionOrder} puts them, and so is the pending release.
 */
public final class Additions {

  /**
   * Headings that have to be made, each under the one before.
   *
   * @param parent null in a release that has to be made too
   */
  private record NewSection(@Nullable Section parent, List<SectionTitle> titles) {}

  private final Changelog changelog;
  private final @Nullable Release release;
  private final String packageName;
  private final SectionNames names;
  private final Map<Section, List<EntryText>> joining = new LinkedHashMap<>();
  private final Map<NewSection, List<EntryText>> starting = new LinkedHashMap<>();

  /** Null unless the file has labels in place of headings. */
  private final @Nullable LabelledLists labelled;

  /** Adds to {@code release}, or to a new pending release if that is null. */
  public Additions(Changelog changelog, @Nullable Release release) {
    this(changelog, release, changelog.current().packageName());
  }

  /** The same, for a file in which a new pending release could belong to several packages. */
  Additions(Changelog changelog, @Nullable Release release, String packageName) {
    this.packageName = packageName;
    this.changelog = changelog;
    this.release = release;
    this.names = changelog.style().sections();
    this.labelled =
        names.level() == 0 && !names.labels().isEmpty() ? new LabelledLists(changelog) : null;
  }

  /** Adds an entry under the heading {@code kind}, or under none if that is empty. */
  public void add(String kind, EntryText text) {
    if (!kind.isEmpty() && labelled != null) {
      labelled.add(kind, text);
      return;
    }
    int level = names.level() > 0 ? names.level() : releaseLevel() + 1;
    List<SectionTitle> titles = kind.isEmpty() ? List.of() : List.of(new SectionTitle(level, kind));
    add(release == null ? null : parentFor(release, titles), titles, text);
  }

  /** Adds an entry under a chain of headings that starts below {@code parent}. */
  void add(@Nullable Section parent, List<SectionTitle> titles, EntryText text) {
    Section known =
        parent == null || titles.isEmpty() ? null : titles.get(0).findIn(parent.subsections());
    if (known != null) {
      add(known, titles.subList(1, titles.size()), text);
    } else if (parent != null && titles.isEmpty()) {
      joining.computeIfAbsent(parent, section -> new ArrayList<>()).add(text);
    } else {
      starting.computeIfAbsent(new NewSection(parent, titles), key -> new ArrayList<>()).add(text);
    }
  }

  /** In the coordinates of the file. */
  public List<Edit> edits() {
    return ContentsEdits.keptUpToDate(changelog, ownEdits(), makesHeadings());
  }

  boolean makesHeadings() {
    return !starting.isEmpty();
  }

  List<Edit> ownEdits() {
    Release target = release;
    if (target == null) {
      List<String> blocks = new ArrayList<>(inUsualOrder().stream().map(this::written).toList());
      if (labelled != null) {
        blocks.addAll(labelled.written());
      }
      return blocks.isEmpty()
          ? List.of()
          : List.of(
              ReleaseEdits.addPending(
                  changelog, packageName, String.join(Spacing.BLANK_LINE, blocks)));
    }
    List<Edit> edits = new ArrayList<>();
    joining.forEach(
        (section, texts) -> edits.add(new MainList(changelog, target, section).append(texts)));
    List<Edit> underLabels = labelled == null ? List.of() : labelled.edits(target);
    edits.addAll(underLabels);
    Section top = target.sections().get(0);
    // "Nothing yet." right below the release's heading is untrue once any section has an entry.
    int stale =
        joining.containsKey(top) ? -1 : new MainList(changelog, target, top).stalePlaceholder();
    if (stale >= 0 && !(joining.isEmpty() && starting.isEmpty() && underLabels.isEmpty())) {
      edits.add(Spacing.remove(target, stale, stale).shift(changelog.startOf(target)));
    }
    Map<Integer, String> byPlace = new TreeMap<>();
    for (NewSection section : inUsualOrder()) {
      int place =
          SectionOrder.placeOfHeading(
              names, target, Objects.requireNonNull(section.parent), firstTitle(section));
      byPlace.merge(place, written(section), (upper, lower) -> upper + Spacing.BLANK_LINE + lower);
    }
    byPlace.forEach(
        (place, text) ->
            edits.add(Spacing.insertAfter(changelog, target, place, Spacing.BLANK_LINE, text)));
    return edits;
  }

  /** The section under which the release has that kind of change, or else its other kinds. */
  private static Section parentFor(Release release, List<SectionTitle> titles) {
    List<Section> sections = release.sections();
    if (titles.isEmpty()) {
      // A file without release headings keeps its list under its title.
      return sections.get(release.isDraft() ? sections.size() - 1 : 0);
    }
    Section parent = sections.get(0);
    Section known = titles.get(0).findIn(sections);
    for (Section section : known == null ? sections : List.of(known)) {
      if (section.equals(known)
          || (section.level() == titles.get(0).level() && SectionNames.isKind(section))) {
        parent = Objects.requireNonNull(section.parent());
      } else if (section.key().equals(KubernetesHeadings.CHANGES_BY_KIND)) {
        parent = section;
      }
    }
    return parent;
  }

  private int releaseLevel() {
    Heading heading = changelog.current().sections().get(0).heading();
    return heading == null ? 2 : heading.level();
  }

  /** Entries without a heading come first, or they would land under one that is made. */
  private List<NewSection> inUsualOrder() {
    List<NewSection> sorted =
        SectionOrder.sorted(
            names,
            starting.keySet(),
            section -> section.titles.isEmpty() ? "" : section.titles.get(0).key());
    sorted.sort(Comparator.comparing(section -> !section.titles.isEmpty()));
    return sorted;
  }

  /** A lone heading from another release takes the level of the headings that it will join. */
  private static SectionTitle firstTitle(NewSection section) {
    SectionTitle title = section.titles.get(0);
    List<Section> beside = section.parent == null ? List.of() : section.parent.subsections();
    if (section.titles.size() > 1
        || beside.stream().anyMatch(one -> one.level() == title.level())) {
      return title;
    }
    Optional<Section> model = beside.stream().filter(SectionNames::isKind).findFirst();
    return new SectionTitle(model.map(Section::level).orElse(title.level()), title.text());
  }

  private String written(NewSection section) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < section.titles.size(); i++) {
      SectionTitle title = i == 0 ? firstTitle(section) : section.titles.get(i);
      HeadingForm form = names.formAt(title.level(), release);
      text.append(form.with(title.text())).append(form.isSpaced() ? Spacing.BLANK_LINE : "\n");
    }
    return text + MainList.newList(changelog, Objects.requireNonNull(starting.get(section)));
  }
}
