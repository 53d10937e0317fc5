package changelogls.lint.rules.markup;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.syntax.Oddity;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

public final class RawHtml extends AbstractRule implements Rule.OnPassage {
  public RawHtml() {
    super(
        "raw-html",
        Severity.WARNING,
        "Text that vanishes because Markdown reads it as an HTML tag.",
        """
        Readers see `Vec<T>` as "Vec", and `--file <path>` as "--file". A tag such as \
        `<select>` can even swallow the text after it. HTML that formats the text, such as \
        `<kbd>`, `<br>` or `<details>`, is deliberate and is not reported.""",
        """
        - Accepted Vec<T> as input. (#5)
        """,
        "Offered: put the text in backticks, or escape it.");
  }

  /** One fix mends this many. A line of a million tags would not fit in a small container. */
  private static final int MAX_TAGS = 1000;

  /** Made on first use, since most files have no tags. */
  private static final class Elements {
    /** The elements that people use to format Markdown. */
    static final Set<String> FORMATTING =
        Set.of(
            """
            a abbr b big blockquote br caption center cite code dd del details dfn div dl dt em \
            figcaption figure font h1 h2 h3 h4 h5 h6 hr i iframe img ins kbd li mark ol p picture \
            pre q s samp small source span strike strong sub summary sup table tbody td tfoot th \
            thead tr tt u ul var video wbr"""
                .split(" "));
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    List<Oddity> oddities = odditiesOf(passage);
    if (oddities.isEmpty()) {
      return;
    }
    String source = passage.source();
    boolean closesTags = source.contains("</");
    List<Span> lost = new ArrayList<>();
    for (Oddity oddity : oddities) {
      if (oddity.sort() == Oddity.Sort.BACKTICKS) {
        // The tag may be meant as code, and markup-unclosed reports why it is not.
        return;
      }
      if (oddity.sort() == Oddity.Sort.TAG
          && lost.size() < MAX_TAGS
          && !isDeliberate(source, oddity.span(), closesTags)) {
        lost.add(oddity.span());
      }
    }
    if (!lost.isEmpty()) {
      report(source, lost, findings);
    }
  }

  /** An entry that opens with a tag such as {@code <dialog>} is HTML, and so has no inlines. */
  private static List<Oddity> odditiesOf(Passage passage) {
    Block block = passage.block();
    if (block.text().length() > 0 || block.kind() != Block.Kind.ITEM) {
      return passage.oddities();
    }
    String line = block.source().substring(0, Lines.end(block.source(), 0));
    return Inlines.of(Block.paragraph(line), line.toCharArray()).oddities();
  }

  private static boolean isDeliberate(String source, Span tag, boolean closesTags) {
    String text = tag.of(source);
    boolean closing = text.startsWith("</");
    String name = text.substring(closing ? 2 : 1).split("[\\s/>]", 2)[0];
    String element = name.toLowerCase(Locale.ROOT);
    boolean hasValues = text.contains("=");
    if (!Elements.FORMATTING.contains(element)) {
      // Documentation sites have components of their own, such as <Badge text="new"/>.
      return hasValues && Character.isUpperCase(name.charAt(0));
    }
    if (hasValues || closesTags || element.endsWith("br") || element.equals("hr")) {
      return true;
    }
    // An element that wraps several blocks is closed in another, and opens at the edge of a line.
    int after = Lines.trimmedStart(source, tag.end(), source.length());
    return name.equals(element)
        && (tag.start() == 0
            || Lines.isBreak(source.charAt(tag.start() - 1))
            || after == source.length()
            || source.charAt(after) == '<');
  }

  private static void report(String source, List<Span> tags, Findings findings) {
    List<Edit> escapes = new ArrayList<>();
    List<Edit> backticks = new ArrayList<>();
    boolean touchesCode = false;
    int wrappedTo = 0;
    for (Span tag : tags) {
      escapes.add(Edit.insert(tag.start(), "\\"));
      if (tag.start() >= wrappedTo) {
        Span word = wordAround(source, tag, wrappedTo);
        backticks.add(new Edit(word, "`" + word.of(source) + "`"));
        touchesCode |=
            source.startsWith("`", word.start() - 1) || source.startsWith("`", word.end());
        wrappedTo = word.end();
      }
      touchesCode |= tag.end() > wrappedTo;
    }
    Findings.Details details =
        findings.report(
            tags.get(0),
            "Markdown reads "
                + Findings.quote(tags.get(0).of(source))
                + " as an HTML tag, so readers do not see it. Put it in backticks.");
    if (!touchesCode) {
      details.fix(Fix.offered("Put it in backticks", backticks));
    }
    details.fix(Fix.offered("Escape it with a backslash", escapes));
  }

  /** The type, path or option that the tag is a part of, without the punctuation after it. */
  private static Span wordAround(String source, Span tag, int notBefore) {
    int start = tag.start();
    while (start > notBefore && isInWord(source.charAt(start - 1))) {
      start--;
    }
    int end = tag.end();
    while (end < source.length() && isInWord(source.charAt(end))) {
      end++;
    }
    while (".,:".indexOf(source.charAt(end - 1)) >= 0) {
      end--;
    }
    return new Span(start, end);
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || "_-./:=,<>".indexOf(c) >= 0;
  }
}
