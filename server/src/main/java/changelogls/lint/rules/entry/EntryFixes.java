package changelogls.lint.rules.entry;

import changelogls.lint.Fix;
import changelogls.lint.PendingEdits;
import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.EntryEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fixes for the whole entry that holds a finding. */
public final class EntryFixes {
  public static final Fix REMOVE = Fix.offeredInFile("Remove this entry", EntryFixes::remove);
  public static final Fix MOVE_TO_PENDING =
      Fix.offeredInFile("Move to the pending release", EntryFixes::moveToPending);

  private EntryFixes() {}

  private static @Nullable Entry entryAt(Changelog changelog, Span finding) {
    Release release = changelog.releaseAt(finding.start());
    Entry entry = release.entryAt(finding.start() - changelog.startOf(release));
    // A note's credit may stand on its last nested bullet.
    while (entry != null && entry.citations().isEmpty()) {
      entry = entry.parent();
    }
    return entry;
  }

  private static List<Edit> remove(Changelog changelog, Span finding) {
    Release release = changelog.releaseAt(finding.start());
    Entry entry = entryAt(changelog, finding);
    if (entry == null) {
      return List.of();
    }
    Section section = entry.section();
    // A heading with nothing under it would be a fault of its own.
    boolean last =
        section.level() > 0
            && section.subsections().isEmpty()
            && section.body().stream().filter(p -> p.kind() != Block.Kind.DEFINITION).count()
                == entry.passages().size();
    Edit removal = last ? section.removal() : EntryEdits.remove(release, entry);
    return List.of(removal.shift(changelog.startOf(release)));
  }

  private static List<Edit> moveToPending(Changelog changelog, Span finding) {
    Entry entry = entryAt(changelog, finding);
    if (entry == null) {
      return List.of();
    }
    Section section = entry.section();
    String kind = section.level() == 0 || section.namesAVersion() ? "" : section.title();
    String lines = changelog.releaseAt(finding.start()).slice(entry.lines());
    List<Edit> edits = new ArrayList<>(remove(changelog, finding));
    edits.addAll(PendingEdits.append(changelog, Map.of(kind, lines), section.level()));
    return edits;
  }
}
