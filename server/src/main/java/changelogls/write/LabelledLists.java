package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.SectionNames;
import changelogls.text.Edit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Collects entries for a file that has lines such as "BUG FIXES:" in place of headings. */
final class LabelledLists {
  private final Changelog changelog;
  private final SectionNames names;
  private final Map<String, List<EntryText>> byLabel = new LinkedHashMap<>();

  LabelledLists(Changelog changelog) {
    this.changelog = changelog;
    this.names = changelog.style().sections();
  }

  void add(String label, EntryText text) {
    byLabel.computeIfAbsent(label, key -> new ArrayList<>()).add(text);
  }

  /** Each label with its entries, for a release that has to be made. */
  List<String> written() {
    return inUsualOrder().stream().map(this::written).toList();
  }

  /** In the coordinates of the file. A list is continued before another is started below it. */
  List<Edit> edits(Release release) {
    Section top = release.sections().get(0);
    List<Edit> continued = new ArrayList<>();
    List<Edit> started = new ArrayList<>();
    for (String label : inUsualOrder()) {
      String key = Heading.keyOf(label);
      int own = -1;

      for (Map.Entry<String, Integer> other : SectionNames.labelsIn(release).entrySet()) {
        own = Heading.keyOf(other.getKey()).equals(key) ? other.getValue() : own;
      }
      if (own >= 0) {
        continued.add(new MainList(changelog, release, top, own).append(entriesOf(label)));
      } else {
        int place = SectionOrder.placeOfLabel(names, release, key);
        started.add(
            Spacing.insertAfter(changelog, release, place, Spacing.BLANK_LINE, written(label)));
      }
    }
    continued.addAll(started);
    return continued;
  }

  private List<String> inUsualOrder() {
    return SectionOrder.sorted(names, byLabel.keySet(), Heading::keyOf);
  }

  private String written(String label) {
    return label + ":" + Spacing.BLANK_LINE + MainList.newList(changelog, entriesOf(label));
  }

  private List<EntryText> entriesOf(String label) {
    return Objects.requireNonNull(byLabel.get(label));
  }
}
