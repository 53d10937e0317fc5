package changelogls.lint.rules.pullrequest;

import changelogls.facts.History;
import changelogls.lint.Fix;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseId;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves an entry to the release that has its change. If it is there already, this copy goes.
 *
 * @param index the entry's among those of its release
 * @param shippedIn null if no release has the change yet
 */
record MoveToOwnRelease(int index, @Nullable ReleaseId shippedIn, History history)
    implements Fix.InFile {

  Fix offered() {
    return Fix.offeredInFile("Move to " + nameOf(shippedIn), this);
  }

  static String nameOf(@Nullable ReleaseId release) {
    return release == null ? "the pending release" : release.version().written();
  }

  @Override
  public List<Edit> edits(Changelog changelog, Span finding) {
    Release from = changelog.releaseAt(finding.start());
    Entry entry = from.entries().get(index);
    Release to = shippedIn == null ? comingAfter(from, changelog) : shipped(changelog);
    if (!EntryEdits.canMove(from, entry) || (to == null && shippedIn != null)) {
      return List.of();
    }
    return to != null && to.entries().stream().anyMatch(entry::sameAs)
        ? EntryEdits.removeFromFile(changelog, from, entry)
        : EntryEdits.moveToRelease(changelog, from, entry, to);
  }

  private @Nullable Release shipped(Changelog changelog) {
    return changelog.published().stream()
        .filter(release -> shippedIn != null && shippedIn.equals(release.id()))
        .findFirst()
        .orElse(null);
  }

  /** Without a pending release, a newest one that has no tag yet is being prepared. */
  private @Nullable Release comingAfter(Release from, Changelog changelog) {
    Release pending = changelog.pendingFor(from);
    List<PlacedRelease> published = changelog.timelineOf(from).published();
    if (pending != null || published.isEmpty()) {
      return pending;
    }
    Release newest = published.get(0).release();
    ReleaseId id = newest.id();
    return id != null && history.tag(id).isEmpty() ? newest : null;
  }
}
