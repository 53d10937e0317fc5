package changelogls.workspace.saving;

import changelogls.config.FixOnSave;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.text.Span;
import changelogls.workspace.document.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What saving one version may fix, so that one new line never becomes a diff across history. */
public final class SaveScope {
  private final Snapshot snapshot;
  private final List<Span> edited;
  private final List<Span> kept;
  private final DiskPassages fromDisk;

  /**
   * @param edited where the user has made edits
   * @param kept the text that saving must not remove
   */
  SaveScope(Snapshot snapshot, List<Span> edited, List<Span> kept, DiskPassages fromDisk) {
    this.snapshot = snapshot;
    this.edited = edited;
    this.kept = kept;
    this.fromDisk = fromDisk;
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  public FixAll.Fixed fix() {
    Report report = snapshot.report();
    return FixAll.onSave(
        report, spans(report.changelog(), report.context().settings().fixOnSave()), kept);
  }

  private List<Span> spans(Changelog changelog, FixOnSave setting) {
    if (setting != FixOnSave.ACTIVE) {
      return setting == FixOnSave.ALL ? List.of(new Span(0, changelog.text().length())) : List.of();
    }
    Release current = changelog.current();
    List<Span> scope = new ArrayList<>(List.of(changelog.spanOf(current)));
    for (Release release : changelog.releases()) {
      if (!release.equals(current) && isEdited(changelog.spanOf(release))) {
        addEditedEntries(release, changelog.startOf(release), scope);
      }
    }
    return scope;
  }

  /** A passage counts if an edit has touched it and it now differs from what the disk had. */
  private void addEditedEntries(Release release, int origin, List<Span> scope) {
    Passages passages = release.passages();
    BitSet changed = fromDisk.newIn(release);
    for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
      Span passage = spanOf(passages, i).shift(origin);
      if (!isEdited(passage)) {
        continue;
      }
      scope.add(passage);
      Entry entry = release.entryAt(passages.start(i));
      if (entry == null) {
        continue;
      }
      // Its further paragraphs belong to it, but its nested bullets may be other people's entries.
      for (int own = entry.firstIndex(); own <= entry.lastIndex(); own++) {
        if (entry.equals(release.entryAt(passages.start(own)))) {
          scope.add(spanOf(passages, own).shift(origin));
        }
      }
    }
  }

  private boolean isEdited(Span span) {
    return edited.stream().anyMatch(span::touches);
  }

  private static Span spanOf(Passages passages, int index) {
    return new Span(passages.start(index), passages.start(index + 1));
  }
}
