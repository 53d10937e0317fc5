package changelogls.lint.rules.entry;

import changelogls.facts.EarlierFile;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The part of {@link AlreadyReleased} that compares a new file with that of the minor before. */
final class ReleasedInEarlierFile {
  private ReleasedInEarlierFile() {}

  static void check(Changelog changelog, EarlierFile earlier, Context context, Findings findings) {
    Release release = changelog.current();
    Version version = release.version();
    // The first pre-release covers all since the branch point, which is before the last release.
    if (version != null && (version.isPrerelease() || version.compareTo(earlier.version()) <= 0)) {
      return;
    }
    Map<Integer, List<Entry>> released =
        context
            .cache()
            .get("entries of the earlier file", earlier, () -> byNumber(earlier.release()));
    for (Entry entry : release.entries()) {
      // A list of dependencies also names those that are unchanged, with the same pull request.
      if (entry.parent() == null
          && !entry.section().key().endsWith("dependencies")
          && isAmong(entry, released, earlier.release())) {
        findings
            .report(
                entry.span().shift(changelog.startOf(release)),
                "This entry was already released in "
                    + earlier.release().name()
                    + ", which "
                    + earlier.name()
                    + " lists. Remove it here.")
            .fix(EntryFixes.REMOVE);
      }
    }
  }

  private static boolean isAmong(Entry entry, Map<Integer, List<Entry>> released, Release release) {
    for (Reference reference : entry.citations()) {
      for (Entry other : released.getOrDefault(reference.number(), List.of())) {
        if (AlreadyReleased.repeats(entry, other, release)) {
          return true;
        }
      }
    }
    return false;
  }

  private static Map<Integer, List<Entry>> byNumber(Release release) {
    Map<Integer, List<Entry>> entries = new HashMap<>();
    for (Entry entry : release.entries()) {
      for (Reference reference : entry.citations()) {
        if (reference.number() > 0) {
          entries.computeIfAbsent(reference.number(), number -> new ArrayList<>(1)).add(entry);
        }
      }
    }
    return entries;
  }
}
