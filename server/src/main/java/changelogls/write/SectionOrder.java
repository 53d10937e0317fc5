package changelogls.write;

import changelogls.model.Heading;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.style.SectionNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Decides where a new section goes: in the order that the file's releases usually have. */
final class SectionOrder {
  private SectionOrder() {}

  /** Orders sections that are made together. */
  static <T> List<T> sorted(SectionNames names, Collection<T> sections, Function<T, String> keyOf) {
    List<T> sorted = new ArrayList<>();
    for (T section : sections) {
      String key = keyOf.apply(section);
      int at = 0;
      while (at < sorted.size() && !names.comesBefore(key, keyOf.apply(sorted.get(at)))) {
        at++;
      }
      sorted.add(at, section);
    }
    return sorted;
  }

  /** The index of the passage after which a new subsection of {@code parent} goes. */
  static int placeOfHeading(
      SectionNames names, Release release, Section parent, SectionTitle title) {
    Passages passages = release.passages();
    String key = title.key();
    int place = parent.lastBodyIndex();
    for (Section other : parent.subsections()) {
      if (other.level() == title.level() && names.comesBefore(key, other.key())) {
        return passages.skipLeadInBack(other.firstIndex()) - 1;
      }
      // A deeper heading must stay above the new one, or it would become its subsection.
      if (other.level() > title.level()
          || (other.level() == title.level() && other.listsEntries())) {
        place = other.lastIndex();
      }
    }
    return place;
  }

  /** The same for a label such as "BUG FIXES:", in a file that has those in place of headings. */
  static int placeOfLabel(SectionNames names, Release release, String key) {
    for (Map.Entry<String, Integer> other : SectionNames.labelsIn(release).entrySet()) {
      if (names.comesBefore(key, Heading.keyOf(other.getKey()))) {
        return other.getValue() - 1;
      }
    }
    return release.sections().get(0).lastBodyIndex();
  }
}
