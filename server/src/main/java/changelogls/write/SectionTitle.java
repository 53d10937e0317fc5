package changelogls.write;

import changelogls.model.Heading;
import changelogls.model.Section;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A section's heading, apart from any release. */
record SectionTitle(int level, String text) {
  /** The headings that lead from a release to one of its sections, for use in another release. */
  static List<SectionTitle> leadingTo(Section own) {
    List<SectionTitle> titles = new ArrayList<>();
    for (Section section = own; section != null; section = section.parent()) {
      if (section.level() > 0 && !section.namesAVersion()) {
        titles.add(0, new SectionTitle(section.level(), section.title()));
      }
    }
    return titles;
  }

  String key() {
    return Heading.keyOf(text);
  }

  @Nullable Section findIn(List<Section> sections) {
    String key = key();
    for (Section section : sections) {
      if (section.level() > 0 && section.listsEntries() && section.key().equals(key)) {
        return section;
      }
    }
    return null;
  }
}
