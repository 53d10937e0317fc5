package changelogls.model;

import changelogls.model.reference.Credit;
import changelogls.model.reference.Reference;
import changelogls.syntax.Block.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds one section's entries. Nesting follows the indentation that a writer sees, not the
 * CommonMark tree, which splits irregularly indented notes; and a Kubernetes credit closes an
 * entry.
 */
final class EntryReader {
  /** The generator's ragged bullets are indented no further than this. */
  private static final int RAGGED_INDENT = 2;

  private final Passages passages;
  private final Section section;
  private final int end;
  private final List<Entry> all;
  private final List<Entry> roots = new ArrayList<>();

  /** The innermost entry that the next passage could belong to. */
  private @Nullable Entry open;

  private int group;

  private EntryReader(Passages passages, Section section, int end, List<Entry> all) {
    this.passages = passages;
    this.section = section;
    this.end = end;
    this.all = all;
  }

  /** Returns the outermost entries, and adds those of every depth to {@code all}. */
  static List<Entry> read(Passages passages, Section section, int end, List<Entry> all) {
    EntryReader reader = new EntryReader(passages, section, end, all);
    for (int i = section.bodyIndex(); i < end; i++) {
      Passage passage = passages.get(i);
      if (passage.kind() == Kind.ITEM && !passage.isContentsLine()) {
        reader.readBullet(i, passage);
      } else {
        reader.readOther(i, passage);
      }
    }
    for (Entry root : reader.roots) {
      if (!root.children.isEmpty()) {
        adoptClosingCredit(root, passages);
      }
    }
    return reader.roots;
  }

  private void readBullet(int index, Passage passage) {
    closeFrom(passage.indent());
    Entry parent = open != null && startsAfterCredit(open, index) ? null : open;
    Entry entry = new Entry(passages, section, parent, index, groupUnder(parent, index));
    if (parent == null) {
      roots.add(entry);
    } else {
      parent.children = parent.children.isEmpty() ? new ArrayList<>() : parent.children;
      parent.children.add(entry);
    }
    all.add(entry);
    open = entry;
    extend(entry, index, passage);
  }

  private void readOther(int index, Passage passage) {
    // A comment says nothing to the reader, and one before a bullet is about that bullet.
    // Text after the comment on its last line, such as a credit, is part of the entry.
    if (passage.isComment()
        && (!Emptiness.isVisible(passage) || SuppressionComment.isAboutNext(passage))) {
      return;
    }
    closeFrom(passage.indent());
    Entry latest = roots.isEmpty() ? null : roots.get(roots.size() - 1);
    if (open != null && passage.kind() != Kind.DEFINITION) {
      extend(open, index, passage);
    } else if (passage.hasKubernetesCredit() && latest != null && awaitsCredit(latest)) {
      open = latest;
      extend(latest, index, passage);
    }
  }

  /** A new group starts wherever a label, or anything but a sibling, stands before a bullet. */
  private int groupUnder(@Nullable Entry parent, int index) {
    List<Entry> siblings = parent == null ? roots : parent.children;
    if (siblings.isEmpty()) {
      return ++group;
    }
    Entry previous = siblings.get(siblings.size() - 1);
    boolean apart = Labels.endsWithLabel(previous, passages.get(previous.last));
    for (int i = previous.last + 1; i < index && !apart; i++) {
      apart = !passages.get(i).isComment();
    }
    return apart ? ++group : previous.group();
  }

  private void closeFrom(int indent) {
    while (open != null && open.head().indent() >= indent) {
      open = open.parent();
    }
  }

  private boolean awaitsCredit(Entry entry) {
    return !entry.hasKubernetesCredit() && !passages.get(entry.last).hasKubernetesCredit();
  }

  /** Whether an indented bullet is the next note, because the note before it has had its credit. */
  private boolean startsAfterCredit(Entry candidateParent, int index) {
    int indent = passages.get(index).indent();
    boolean closed =
        passages.get(index - 1).hasKubernetesCredit()
            && candidateParent.parent() == null
            && (candidateParent.hasKubernetesCredit() || section.isUrgentNotes());
    if (!closed || indent > RAGGED_INDENT) {
      return false;
    }
    for (int i = index; i < end; i++) {
      Passage passage = passages.get(i);
      if (i > index && passage.kind() == Kind.ITEM && passage.indent() <= indent) {
        break;
      }
      if (passage.hasKubernetesCredit()) {
        return true;
      }
    }
    return section.isUrgentNotes();
  }

  private static void extend(Entry entry, int index, Passage passage) {
    for (Entry outer = entry; outer != null; outer = outer.parent()) {
      outer.last = index;
    }
    Credit credit = passage.credit();
    if (credit != null && credit.kubernetesForm()) {
      entry.citations =
          entry.hasKubernetesCredit()
              ? both(entry.citations, credit.references())
              : credit.references();
      entry.credit = credit;
    } else if (!entry.hasKubernetesCredit()) {
      entry.citations = both(entry.citations, passage.references());
      entry.credit = credit != null ? credit : entry.credit;
    }
  }

  private static List<Reference> both(List<Reference> first, List<Reference> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    // A passage's own lists are immutable; only a list made here is extended in place.
    List<Reference> both = first instanceof ArrayList ? first : new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** The generator appends a note's credit to its last line, which may be a nested bullet. */
  private static void adoptClosingCredit(Entry root, Passages passages) {
    for (int i = root.firstIndex(); i < root.last; i++) {
      if (passages.get(i).hasKubernetesCredit()) {
        return;
      }
    }
    Entry holder = root;
    while (!holder.hasKubernetesCredit() && !holder.children.isEmpty()) {
      holder = holder.children.get(holder.children.size() - 1);
    }
    if (holder.hasKubernetesCredit() && holder.parent() != null) {
      root.credit = holder.credit;
      root.citations = holder.citations;
      holder.credit = null;
      holder.citations = List.of();
    }
  }
}
