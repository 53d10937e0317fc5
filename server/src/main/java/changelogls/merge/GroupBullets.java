package changelogls.merge;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.PassageWords;
import changelogls.model.Release;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells the bullets that only name a group, such as "Bug fixes:", from entries. The base decides
 * for all versions, so that an entry is still found after a side has nested something in it.
 */
final class GroupBullets {
  /** A longer line that ends in a colon is a sentence, which belongs to one release. */
  private static final int MAX_LABEL_LENGTH = 40;

  private final Map<Long, Boolean> inBase = new HashMap<>();

  GroupBullets(Changelog base) {
    for (Release release : base.releases()) {
      for (Entry entry : release.entries()) {
        inBase.merge(entry.head().fingerprint(), looksLikeOne(entry), Boolean::logicalOr);
      }
    }
  }

  boolean contains(Entry entry) {
    Boolean known = inBase.get(entry.head().fingerprint());
    return known != null ? known : looksLikeOne(entry);
  }

  private static boolean looksLikeOne(Entry entry) {
    Passage head = entry.head();
    if (entry.children().isEmpty()) {
      return isLabel(head) && head.text().replace("*", "").endsWith(":");
    }
    return isLabel(head)
        || (entry.citations().isEmpty()
            && !PassageWords.wording(head.normalized()).isDistinctive());
  }

  static boolean isLabel(Passage passage) {
    String text = passage.text();
    return text.length() <= MAX_LABEL_LENGTH
        && passage.mentions().isEmpty()
        && (text.endsWith(":") || (text.startsWith("**") && text.endsWith("**")));
  }
}
