package changelogls.lint.rules.entry;

import changelogls.lint.Fix;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fixes for the whole entry that holds a finding. */
public final class EntryFixes {
  public static final Fix REMOVE = Fix.offeredInFile("Remove this entry", EntryFixes::remove);
  public static final Fix MOVE_TO_PENDING =
      Fix.offeredInFile("Move to the pending release", EntryFixes::moveToPending);

  private EntryFixes() {}

  private static @Nullable Entry entryAt(Changelog changelog, Span finding) {
    Entry entry = changelog.entryAt(finding.start());
    // A note's credit may stand on its last nested bullet.
    while (entry != null && entry.citations().isEmpty()) {
      entry = entry.parent();
    }
    return entry;
  }

  private static List<Edit> remove(Changelog changelog, Span finding) {
    Entry entry = entryAt(changelog, finding);
    return entry == null
        ? List.of()
        : EntryEdits.removeFromFile(changelog, changelog.releaseAt(finding.start()), entry);
  }

  private static List<Edit> moveToPending(Changelog changelog, Span finding) {
    Release release = changelog.releaseAt(finding.start());
    Entry entry = entryAt(changelog, finding);
    return entry == null
            || release.isPending()
            || release.isPreamble()
            || !EntryEdits.canMove(release, entry)
        ? List.of()
        : EntryEdits.moveToRelease(changelog, release, entry, changelog.pendingFor(release));
  }
}
