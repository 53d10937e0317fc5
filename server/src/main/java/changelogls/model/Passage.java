package changelogls.model;

import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Mention;
import changelogls.model.reference.MentionScanner;
import changelogls.model.reference.Reference;
import changelogls.model.release.DateLine;
import changelogls.model.release.LostHeading;
import changelogls.model.release.ReleaseLink;
import changelogls.prose.Wording;
import changelogls.syntax.Block;
import changelogls.syntax.Block.Kind;
import changelogls.syntax.Inlines;
import changelogls.syntax.Link;
import changelogls.syntax.Oddity;
import changelogls.text.Lines;
import changelogls.text.Offsets;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block read as changelog text. It knows nothing of its neighbours or its place, so it lives,
 * with all that was worked out from it, until its own text is edited.
 */
public final class Passage {
  private final Block block;
  private final int length;
  private final int indent;
  private final Inlines inlines;
  private final List<Mention> mentions;
  private final List<Reference> references;
  private final @Nullable SigList sigs;
  private final @Nullable Credit credit;
  private final @Nullable Heading heading;
  private final @Nullable LostHeading lostHeading;
  private final boolean contentsLine;
  private final List<Span> comments;
  private final boolean shapesOutline;

  // Worked out on first use. Threads may race to do so, and come to equal values.
  private volatile long fingerprint;
  private volatile @Nullable Wording wording;

  /** Set by {@link Placeholders}, which every keystroke asks about each entry in its release. */
  volatile boolean knownToBeRealText;

  Passage(Block block) {
    String source = block.source();
    // The scanners run before the JIT has, and an array is much quicker to interpret than charAt.
    char[] chars = source.toCharArray();
    this.block = block;
    this.length = source.length();
    this.indent = block.indent();
    this.inlines = Inlines.of(block, chars);
    this.mentions = MentionScanner.scan(block, chars, inlines);
    this.references = referencesAmong(mentions);
    boolean prose = block.isProse();
    this.sigs = prose ? SigList.find(source, block.text(), inlines.links()) : null;
    Span beforeSigs =
        sigs == null ? block.text() : new Span(block.text().start(), sigs.span().start());
    this.credit = prose ? Credit.find(source, beforeSigs, mentions) : null;
    this.heading = Heading.of(block, inlines);
    this.lostHeading = LostHeading.in(block, chars, inlines);
    this.contentsLine = block.kind() == Kind.ITEM && isAnchorLink(block, inlines.links());
    this.fingerprint = block.kind() == Kind.ITEM ? NormalText.fingerprint(block, chars) : 0;
    this.comments = Comments.in(block, inlines);
    this.shapesOutline =
        heading != null
            || lostHeading != null
            || (block.kind() == Kind.PARAGRAPH
                && (DateLine.dateIn(block) != null
                    || ReleaseLink.isRangeLine(block, inlines.links())))
            || contentsLine
            || block.kind() == Kind.DEFINITION
            || holdsFailedDefinition()
            || !comments.isEmpty()
            || !block.conflictMarkers().isEmpty();
  }

  public Block block() {
    return block;
  }

  public Kind kind() {
    return block.kind();
  }

  public String source() {
    return block.source();
  }

  /** Its inline content, without the marks that make it a bullet or a heading. */
  public String text() {
    return block.text().of(block.source());
  }

  public int length() {
    return length;
  }

  public int indent() {
    return indent;
  }

  public List<Link> links() {
    return inlines.links();
  }

  /** The link that holds {@code offset}. */
  public @Nullable Link linkAt(int offset) {
    List<Link> links = inlines.links();
    int index = Offsets.lastAtOrBefore(links, link -> link.span().start(), offset);
    return index >= 0 && offset < links.get(index).span().end() ? links.get(index) : null;
  }

  /** Code spans, images and comments. */
  public List<Span> literals() {
    return inlines.literals();
  }

  /** Markup that may be a mistake, in the order of the text. */
  public List<Oddity> oddities() {
    return inlines.oddities();
  }

  /** Whether one of its lines was meant as a link definition, and is read as text. */
  public boolean holdsFailedDefinition() {
    for (int i = 0; i < inlines.oddities().size(); i++) {
      if (inlines.oddities().get(i).sort() == Oddity.Sort.DEFINITION) {
        return true;
      }
    }
    return false;
  }

  public List<Mention> mentions() {
    return mentions;
  }

  /** The mention that a cursor at {@code offset} is in, or at the end of. */
  public @Nullable Mention mentionAt(int offset) {
    int index = Offsets.lastAtOrBefore(mentions, mention -> mention.span().start(), offset);
    return index >= 0 && offset <= mentions.get(index).span().end() ? mentions.get(index) : null;
  }

  public List<Reference> references() {
    return references;
  }

  public @Nullable SigList sigs() {
    return sigs;
  }

  public List<String> sigNames() {
    return sigs == null ? List.of() : sigs.names().stream().map(name -> name.of(source())).toList();
  }

  public @Nullable Credit credit() {
    return credit;
  }

  /** Whether it ends with a Kubernetes credit, which also ends its entry. */
  public boolean hasKubernetesCredit() {
    return credit != null && credit.kubernetesForm();
  }

  public @Nullable Heading heading() {
    return heading;
  }

  public @Nullable LostHeading lostHeading() {
    return lostHeading;
  }

  /** Whether it is a bullet of a table of contents: one link to an anchor in this file. */
  public boolean isContentsLine() {
    return contentsLine;
  }

  /** HTML comments, with their delimiters. */
  public List<Span> comments() {
    return comments;
  }

  /** Whether it is a block of HTML comment, which no reader sees. */
  public boolean isComment() {
    return block.kind() == Kind.HTML && !comments.isEmpty();
  }

  /** Whether outline rules may read it, as they may a heading, a definition or a comment. */
  public boolean shapesOutline() {
    return shapesOutline;
  }

  /** The offset after its last line that is not blank, with that line's break. */
  public int linesEnd() {
    return Lines.next(source(), block.contentEnd());
  }

  public boolean hasBlankLineAfter() {
    return linesEnd() < length;
  }

  /** Its content with spacing and the bullet character made uniform. */
  public String normalized() {
    return NormalText.of(block, literals());
  }

  /** Equal for passages whose {@link #normalized} texts are equal. */
  public long fingerprint() {
    long hash = fingerprint;
    if (hash == 0) {
      hash = NormalText.fingerprint(block, source().toCharArray());
      fingerprint = hash;
    }
    return hash;
  }

  /** What it says, without its credit and SIG list. */
  public Wording wording() {
    Wording known = wording;
    if (known == null) {
      known = PassageWords.wording(this);
      wording = known;
    }
    return known;
  }

  private static List<Reference> referencesAmong(List<Mention> mentions) {
    List<Reference> references = new ArrayList<>(0);
    for (Mention mention : mentions) {
      if (mention instanceof Reference reference) {
        references.add(reference);
      }
    }
    return List.copyOf(references);
  }

  private static boolean isAnchorLink(Block block, List<Link> links) {
    if (links.size() != 1) {
      return false;
    }
    Link link = links.get(0);
    return link.form() == Link.Form.INLINE
        && link.span().contains(block.text())
        && block.source().startsWith("#", link.target().start());
  }
}
