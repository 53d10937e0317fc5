package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.Release;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells the bullets that only name a group, such as "Bug fixes:", from entries. */
final class GroupBullets {
  private GroupBullets() {}

  /**
   * Their fingerprints, for all three versions. A group is dropped when it is empty and repeated
   * where it is needed, so a bullet that a side has reworded or deleted counts as an entry.
   */
  static Set<Long> of(List<Changelog> versions) {
    Set<Long> groups = in(versions.get(0));
    versions.stream().skip(1).forEach(side -> groups.retainAll(in(side)));
    return groups;
  }

  private static Set<Long> in(Changelog version) {
    Set<Long> groups = new HashSet<>();
    Set<Long> entries = new HashSet<>();
    for (Release release : version.releases()) {
      for (Entry entry : release.entries()) {
        Passage head = entry.head();
        if (entry.children().isEmpty()) {
          // "Updated dependencies" says something on its own, and an empty "Bug fixes" does not.
          if (!Labels.isLabel(head) && !Part.KIND_OF_CHANGE.matcher(head.text()).lookingAt()) {
            entries.add(head.fingerprint());
          }
        } else if (Labels.isLabel(head)
            || (entry.citations().isEmpty()
                && !PassageWords.wording(head.normalized()).isDistinctive())) {
          groups.add(head.fingerprint());
        }
      }
    }
    groups.removeAll(entries);
    return groups;
  }
}
