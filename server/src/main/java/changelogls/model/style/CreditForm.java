package changelogls.model.style;

import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.text.Edit;
import changelogls.text.Edits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's entries name their pull request and author.
 *
 * @param shape an entry's text with stand-ins for its parts; empty if no entry shows a form
 * @param listsSigs whether a SIG list follows the credit
 */
public record CreditForm(String shape, boolean listsSigs) {
  /** Enough credits to outvote the odd ones. */
  private static final int SAMPLE = 50;

  private static final String PR = "\1";
  private static final String AUTHOR = "\2";
  private static final String TITLE = "\3";
  private static final String PLAIN = TITLE + " (" + PR + ")";
  private static final List<String> BEFORE_AUTHOR = List.of(" by ", " - ");
  private static final List<String> BEFORE_PR = List.of(", see ");

  static CreditForm of(List<Release> releases, @Nullable Passage typing) {
    Votes<String> shapes = new Votes<>();
    boolean listsSigs = false;
    int sampled = 0;
    for (Release release : releases) {
      for (int i = 0; i < release.entries().size() && sampled < SAMPLE; i++) {
        Passage head = release.entries().get(i).head();
        String own = head.equals(typing) ? null : shapeOf(head);
        if (own != null) {
          sampled++;
          shapes.add(own, 1);
          listsSigs |= head.sigs() != null;
        }
      }
    }
    return new CreditForm(shapes.winner(""), listsSigs);
  }

  /** A Kubernetes draft has SIG lists, and the generator's credit unless it shows another. */
  public CreditForm inKubernetesDraft() {
    return new CreditForm(shape.isEmpty() ? TITLE + " (" + PR + ", " + AUTHOR + ")" : shape, true);
  }

  /** An entry without its bullet and SIG list. All three parts are Markdown. */
  public String entry(String words, String reference, @Nullable String author) {
    return fill(reference, author).replace(TITLE, words).strip();
  }

  /**
   * Like {@link #entry}, but it names all that it is given, even what the file usually does not.
   */
  public String entryWithAll(String words, @Nullable String reference, @Nullable String author) {
    boolean placed =
        author == null || (shape.contains(AUTHOR) && (reference != null || shape.startsWith(PR)));
    String text;
    if (reference != null) {
      text = entry(words, reference, author);
    } else if (author != null && placed) {
      text = shape.substring(shape.indexOf(TITLE)).replace(AUTHOR, author).replace(TITLE, words);
    } else {
      text = words;
    }
    return placed ? text : text + " (" + author + ")";
  }

  /** What follows an entry's words. */
  public String credit(String reference, @Nullable String author) {
    String filled = fill(reference, author);
    return filled.startsWith(TITLE) ? filled.substring(TITLE.length()).strip() : reference;
  }

  private String fill(String reference, @Nullable String author) {
    String own = shape.isEmpty() ? PLAIN : shape;
    if (author == null && own.contains(AUTHOR)) {
      own = own.startsWith(PR) ? own.substring(0, own.indexOf(TITLE) + 1) : PLAIN;
    }
    return own.replace(PR, reference).replace(AUTHOR, author == null ? "" : author);
  }

  private static @Nullable String shapeOf(Passage passage) {
    String source = passage.source();
    Credit credit = passage.credit();
    if (credit == null) {
      return shapeOfOpening(passage);
    }
    if (credit.references().size() > 1
        || credit.authors().size() > 1
        || credit.references().get(0).number() == 0) {
      return null;
    }
    int start = credit.span().start();
    List<Edit> slots = new ArrayList<>();
    slots.add(new Edit(credit.references().get(0).span(), PR).shift(-start));
    credit.authors().forEach(by -> slots.add(new Edit(by.span(), AUTHOR).shift(-start)));
    String own = Edits.apply(credit.span().of(source), slots).replaceAll("\\s+", " ");
    String lead = leadBefore(source, start, own.startsWith(AUTHOR) ? BEFORE_AUTHOR : BEFORE_PR);
    boolean balanced = own.replace("(", "").length() == own.replace(")", "").length();
    return balanced && !own.contains("[") && !own.contains("]") ? TITLE + lead + own : null;
  }

  /** For an entry that opens with its pull request, as in "#12: Fixed a leak". */
  private static @Nullable String shapeOfOpening(Passage passage) {
    Reference first = passage.references().isEmpty() ? null : passage.references().get(0);
    if (first == null
        || first.number() == 0
        || first.span().start() != passage.block().text().start()) {
      return null;
    }
    String gap = passage.source().startsWith(":", first.span().end()) ? ": " : " ";
    return PR + gap + TITLE + closingAuthor(passage);
  }

  /** The author who closes an entry that opens with its pull request; empty if there is none. */
  private static String closingAuthor(Passage passage) {
    String source = passage.source();
    Mention last = passage.mentions().get(passage.mentions().size() - 1);
    int end = passage.block().text().end();
    if (!(last instanceof Handle) || last.span().end() > end) {
      return "";
    }
    String rest = source.substring(last.span().end(), end);
    boolean enclosed = rest.startsWith(")");
    String lead = leadBefore(source, last.span().start(), enclosed ? List.of(" (") : BEFORE_AUTHOR);
    return !lead.isBlank() && List.of("", ".", ")", ").").contains(rest)
        ? lead + AUTHOR + rest
        : "";
  }

  private static String leadBefore(String source, int offset, List<String> leads) {
    for (String lead : leads) {
      if (source.startsWith(lead, offset - lead.length())) {
        return lead;
      }
    }
    return " ";
  }
}
