package changelogls.lint.rules.pullrequest;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.model.release.Timeline;
import changelogls.prose.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The entries that a release had when it was tagged. */
final class TaggedEntries {
  private record Old(long fingerprint, Wording words) {}

  private final List<Old> entries = new ArrayList<>();
  private final Set<Integer> numbers = new HashSet<>();
  private boolean hadHeading;

  /** A project that tags before it renames the heading has them under the pending release. */
  TaggedEntries(String textAtTag, ReleaseId id) {
    for (Timeline timeline : Timeline.named(Changelog.parse(textAtTag), id.packageName())) {
      if (!id.packageName().isEmpty() || timeline.packageName().isEmpty()) {
        for (PlacedRelease placed : timeline.all()) {
          if (placed.heading().pending() || id.version().equals(placed.version())) {
            hadHeading |= !placed.heading().pending() && !placed.release().entries().isEmpty();
            placed.release().entries().forEach(this::add);
          }
        }
      }
    }
  }

  private void add(Entry entry) {
    entries.add(new Old(entry.head().fingerprint(), entry.head().wording()));
    for (Reference reference : entry.citations()) {
      numbers.add(reference.number());
    }
  }

  /**
   * False if the release's notes were written after it was tagged, or its heading is a stray copy.
   */
  boolean areNotesOf(Release release) {
    int kept = entries.size() - goneFrom(release).size();
    return kept > 0 && (hadHeading || 2 * kept >= release.entries().size());
  }

  boolean cite(int number) {
    return number > 0 && numbers.contains(number);
  }

  /** The words of those that the release no longer has. Only they can have been reworded. */
  List<Wording> goneFrom(Release release) {
    Set<Long> present = new HashSet<>();
    release.entries().forEach(entry -> present.add(entry.head().fingerprint()));
    return entries.stream()
        .filter(old -> !present.contains(old.fingerprint))
        .map(Old::words)
        .toList();
  }

  /** Whether the release has more entries than it had. */
  boolean areFewerThanIn(Release release) {
    return entries.size() < release.entries().size();
  }

  boolean have(Entry entry) {
    long fingerprint = entry.head().fingerprint();
    return entries.stream().anyMatch(old -> old.fingerprint == fingerprint);
  }
}
