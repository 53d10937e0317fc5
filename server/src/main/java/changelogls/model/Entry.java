package changelogls.model;

import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.prose.Wording;
import changelogls.syntax.Block;
import changelogls.text.Hashes;
import changelogls.text.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A bullet with its further paragraphs and nested bullets. Spans are relative to the release. */
public final class Entry {
  /** Keeps comparing two entries cheap, however many references they hold. */
  private static final int MAX_CITATIONS_COMPARED = 50;

  private final Passages passages;
  private final Section section;
  private final @Nullable Entry parent;
  private final int first;
  private final int group;

  // Set by the EntryReader while the release is built, and never after.
  int last;
  List<Entry> children = List.of();
  @Nullable Credit credit;
  List<Reference> citations = List.of();

  Entry(Passages passages, Section section, @Nullable Entry parent, int first, int group) {
    this.passages = passages;
    this.section = section;
    this.parent = parent;
    this.first = first;
    this.last = first;
    this.group = group;
  }

  public Section section() {
    return section;
  }

  public @Nullable Entry parent() {
    return parent;
  }

  /** The entry that it is nested in at the top level, or else itself. */
  public Entry outermost() {
    return parent == null ? this : parent.outermost();
  }

  public List<Entry> children() {
    return children;
  }

  /** Siblings are in one group until a paragraph or label between them introduces another list. */
  public int group() {
    return group;
  }

  /** The passage with its bullet. */
  public Passage head() {
    return passages.get(first);
  }

  /** Its last passage, nested bullets included. A note's credit and SIG list stand there. */
  public Passage last() {
    return passages().get(passages().size() - 1);
  }

  /** All its passages, those of nested bullets included. */
  public List<Passage> passages() {
    return passages.list().subList(first, last + 1);
  }

  /** The text of all its passages. For one passage this is that string itself, with its hash. */
  public String source() {
    return first == last
        ? head().source()
        : passages.slice(passages.start(first), passages.start(last + 1));
  }

  /** The index of its head among the release's passages. */
  public int firstIndex() {
    return first;
  }

  public int lastIndex() {
    return last;
  }

  /** Its closing credit. A Kubernetes credit on its last nested bullet counts as its own. */
  public @Nullable Credit credit() {
    return credit;
  }

  public @Nullable Span creditSpan() {
    return credit == null ? null : credit.span().shift(originOf(credit.references().get(0)));
  }

  /** The text of the passage that has its credit, up to that credit. */
  public String textBeforeCredit() {
    Span span = creditSpan();
    return span == null || credit == null
        ? ""
        : passages.slice(span.start() - credit.span().start(), span.start());
  }

  /** The handles in its credit. */
  public List<Handle> authors() {
    return credit == null ? List.of() : credit.authors();
  }

  public boolean hasKubernetesCredit() {
    return credit != null && credit.kubernetesForm();
  }

  /** Where the change came from: a Kubernetes credit's references, or else all in its own text. */
  public List<Reference> citations() {
    return citations;
  }

  public boolean cites(Reference reference) {
    for (int i = 0; i < Math.min(citations.size(), MAX_CITATIONS_COMPARED); i++) {
      if (citations.get(i).sameAs(reference)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it cites all that the other entry cites. */
  public boolean citesAllOf(Entry other) {
    for (int i = 0; i < Math.min(other.citations.size(), MAX_CITATIONS_COMPARED); i++) {
      if (!cites(other.citations.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether both cite one PR or issue. */
  public boolean sharesNumberWith(Entry other) {
    for (int i = 0; i < Math.min(citations.size(), MAX_CITATIONS_COMPARED); i++) {
      if (citations.get(i).number() > 0 && other.cites(citations.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether both name commits, and not the same: one PR can bring several with one subject. */
  public boolean differsInCommitFrom(Entry other) {
    Reference own = firstCommit();
    return own != null && other.firstCommit() != null && !other.cites(own);
  }

  /** Whether both stand under one heading and parent, and no paragraph sets them apart. */
  public boolean isInListOf(Entry other) {
    return section.equals(other.section)
        && Objects.equals(parent, other.parent)
        && (group == other.group || (hasKubernetesCredit() && other.hasKubernetesCredit()));
  }

  /** From its bullet to its last character. */
  public Span span() {
    return new Span(
        passages.start(first) + head().block().contentStart(),
        passages.start(last) + passages.get(last).block().contentEnd());
  }

  /** Its whole lines, with the last line break but not the blank lines after it. */
  public Span lines() {
    return new Span(passages.start(first), passages.start(last) + passages.get(last).linesEnd());
  }

  /** The offset of the passage that holds one of this entry's mentions. */
  @SuppressWarnings("ReferenceEquality")
  public int originOf(Mention mention) {
    for (int i = last; i >= first; i--) {
      if (passages.get(i).mentionAt(mention.span().start()) == mention) {
        return passages.start(i);
      }
    }
    throw new IllegalArgumentException("Not a mention of this entry");
  }

  public Span spanOf(Mention mention) {
    return mention.span().shift(originOf(mention));
  }

  /** Equal for entries that are {@link #sameAs} each other. */
  public long fingerprint() {
    long hash = head().fingerprint();
    for (int i = first + 1; i <= last; i++) {
      hash = Hashes.add(hash, passages.get(i).fingerprint());
    }
    return hash;
  }

  /** Whether text, references and children are the same, spacing and bullet character aside. */
  public boolean sameAs(Entry other) {
    if (last - first != other.last - other.first || !sameShape(other)) {
      return false;
    }
    for (int i = 0; i <= last - first; i++) {
      Passage own = passages.get(first + i);
      Passage theirs = other.passages.get(other.first + i);
      if (own.kind() != theirs.kind() || !own.normalized().equals(theirs.normalized())) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is only a bullet so far. */
  public boolean isEmpty() {
    return first == last && head().block().text().length() == 0;
  }

  public boolean isNumbered() {
    Block block = head().block();
    return Ids.isDigit(block.source().charAt(block.contentStart()));
  }

  public Wording wording() {
    return first == last ? head().wording() : PassageWords.wording(passages());
  }

  private @Nullable Reference firstCommit() {
    for (int i = 0; i < Math.min(citations.size(), MAX_CITATIONS_COMPARED); i++) {
      if (citations.get(i).isCommit()) {
        return citations.get(i);
      }
    }
    return null;
  }

  private boolean sameShape(Entry other) {
    if (children.size() != other.children.size()) {
      return false;
    }
    for (int i = 0; i < children.size(); i++) {
      if (!children.get(i).sameShape(other.children.get(i))) {
        return false;
      }
    }
    return true;
  }
}
