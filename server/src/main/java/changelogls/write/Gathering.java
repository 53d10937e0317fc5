package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Emptiness;
import changelogls.model.Entry;
import changelogls.model.Labels;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.syntax.Block;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Copies the notes of pre-releases into their final release, each under the headings that it had.
 * The pre-releases stay as they are, and what the final release already says is not repeated.
 */
public final class Gathering {
  private final Revision revision;
  private final int target;
  private final Set<Long> present = new HashSet<>();

  /**
   * @param target the index of the final release in the revision's changelog
   */
  public Gathering(Revision revision, int target) {
    this.revision = revision;
    this.target = target;
    Release release = revision.changelog().releases().get(target);
    release.passages().list().forEach(passage -> present.add(passage.fingerprint()));
    release.entries().forEach(entry -> present.add(entry.fingerprint()));
  }

  public void copy(Release from) {
    // Entries of one release that read alike may differ by the heading that they stand under.
    Set<Long> copied = new HashSet<>();
    for (Section section : from.sections()) {
      if (section.listsEntries()
          && (!Emptiness.headsNextRelease(section, from) || !section.entries().isEmpty())) {
        copy(from, section, copied);
      }
    }
    present.addAll(copied);
  }

  private void copy(Release from, Section section, Set<Long> copied) {
    Passages passages = from.passages();
    List<EntryText> entries = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    boolean onlyEntries = true;
    boolean anyNew = false;
    int last = section.lastBodyIndex();
    for (int i = section.bodyIndex(); i <= last; i++) {
      Entry entry = from.entryOfPassage(i);
      if (!Emptiness.isNote(from, i) || Template.isPlaceholder(from, i)) {
        continue;
      }
      long fingerprint = entry == null ? passages.get(i).fingerprint() : entry.fingerprint();
      boolean isNew = !present.contains(fingerprint);
      boolean plain =
          entry != null
              && !Labels.mayBeOrHoldLabel(from, entry)
              && !Labels.lastLineIsLabel(from, entry);
      // A label, a fence or a tag gives the lines around it their meaning, so it is repeated.
      boolean frames =
          entry == null
              ? passages.get(i).kind() != Block.Kind.PARAGRAPH
                  || Labels.setsApart(passages.get(i), true)
              : !plain;
      int first = entry == null ? i : EntryText.firstIndex(from, entry);
      i = entry == null ? i : entry.lastIndex();
      if (isNew || frames) {
        copied.add(fingerprint);
        anyNew |= isNew;
        onlyEntries &= plain;
        text.append(passages.slice(passages.start(first), passages.start(i + 1)));
        if (entry != null) {
          entries.add(EntryText.of(from, entry));
        }
      }
    }
    if (anyNew) {
      Changelog changelog = revision.changelog();
      Release release = changelog.releases().get(target);
      Additions additions = new Additions(changelog, release);
      List<SectionTitle> titles = SectionTitle.leadingTo(section);
      for (EntryText own :
          onlyEntries ? entries : List.of(EntryText.block(text.toString().stripTrailing()))) {
        additions.add(release.sections().get(0), titles, own);
      }
      revision.apply(additions.edits());
    }
  }
}
