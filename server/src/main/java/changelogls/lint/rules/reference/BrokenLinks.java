package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Definitions;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** For {@link ReferenceMalformed}: a text and a URL that were meant to be one link. */
final class BrokenLinks {
  /** What may stand between a link's {@code ]} and its URL by mistake, the longest first. */
  private static final List<String> WRONG_JOINTS =
      List.of(") (", ")(", "((", " (", "( ", "(", " ", "");

  private BrokenLinks() {}

  /** Returns whether the passage has a broken link. */
  static boolean report(Passage passage, Definitions definitions, Findings findings) {
    boolean broken = false;
    for (int i = 0; i < passage.mentions().size(); i++) {
      Mention mention = passage.mentions().get(i);
      broken |= mention.link() == null && reportBare(passage, mention, findings);
    }
    for (int i = 0; i < passage.links().size(); i++) {
      Link link = passage.links().get(i);
      if (!link.hasUrl()) {
        broken |= reportWithoutUrl(passage, link, definitions, findings);
      } else if (link.form() == Link.Form.URL) {
        broken |= reportSwapped(passage, link.span(), findings);
      } else if (link.form() == Link.Form.INLINE
          && !passage.source().startsWith("https://", link.target().start())
          && !passage.source().startsWith("#", link.target().start())
          && mentionOf(passage, link) == null) {
        MistypedUrls.reportWords(passage.source(), link, findings);
      }
    }
    return broken;
  }

  /** The reference or handle that a link is, or null if it shows other words. */
  static @Nullable Mention mentionOf(Passage passage, Link link) {
    Mention mention = passage.mentionAt(link.span().start());
    return mention != null && mention.span().start() == link.span().start() ? mention : null;
  }

  /** Whether a URL follows, so that the brackets are no label. */
  static boolean isFollowedByTarget(Passage passage, Link link) {
    return passage.source().startsWith("(", link.span().end())
        || passage.source().startsWith("http", link.target().start())
        || urlAfter(passage, link) != null;
  }

  private static boolean reportWithoutUrl(
      Passage passage, Link link, Definitions definitions, Findings findings) {
    String source = passage.source();
    Mention mention = mentionOf(passage, link);
    if (link.form() == Link.Form.LABELLED && source.startsWith("https://", link.target().start())) {
      reportUrlAsLabel(source, link, mention, findings);
      return true;
    }
    Span url = link.form() == Link.Form.BRACKETED ? urlAfter(passage, link) : null;
    int end = link.span().end();
    if (link.form() == Link.Form.BRACKETED
        && source.startsWith("(", end)
        && (mention != null || url != null)) {
      reportUnclosed(passage, link, mention, findings);
      return true;
    }
    if (url == null) {
      return false;
    }
    String joint = source.substring(end, url.start()).replaceAll("\\s+", " ");
    boolean fits = leadsTo(mention, url.of(source));
    boolean closed = source.startsWith(")", url.end());
    // After a space the URL may only be cited beside a label, or beside a tag such as [FIX].
    boolean related = fits || (mention != null && passage.mentionAt(url.start()) != null);
    String text = link.text().of(source);
    boolean isLabel = definitions.find(text) != null;
    if (joint.equals(" (") && closed && (related || (!isLabel && readsAsLinkText(text)))) {
      findings
          .report(
              new Span(link.span().start(), url.end() + 1),
              "A space between ] and ( breaks this link. Remove it.")
          .fix(
              Fix.safe("Remove the space", Edit.delete(new Span(end, url.start() - 1)))
                  .safeOnlyIf(fits));
      return true;
    }
    if (joint.equals(" (") || (joint.contains(" ") && (isLabel || !related))) {
      return false;
    }
    reportParentheses(passage, link, url, fits && !joint.equals(" "), findings);
    return true;
  }

  private static boolean readsAsLinkText(String text) {
    return !text.equals(text.toUpperCase(Locale.ROOT)) && !text.startsWith("SIG ");
  }

  private static void reportUrlAsLabel(
      String source, Link link, @Nullable Mention mention, Findings findings) {
    String url = link.target().of(source);
    Edit parentheses =
        new Edit(new Span(link.target().start() - 1, link.span().end()), "(" + url + ")");
    findings
        .report(link.span(), "A link's URL goes in parentheses. Write [text](url).")
        .fix(Fix.safe("Correct the brackets", parentheses).safeOnlyIf(leadsTo(mention, url)));
  }

  /** Reports "(text)[url]". Where the text ends in a mention, {@link #reportBare} judges it. */
  private static boolean reportSwapped(Passage passage, Span url, Findings findings) {
    String source = passage.source();
    int close = url.start() - 2;
    if (!source.startsWith(")[", close)
        || !source.startsWith("]", url.end())
        || passage.mentionAt(close - 1) != null) {
      return false;
    }
    int open = close - 1;
    while (open >= 0 && source.charAt(open) != '(' && source.charAt(open) != ')') {
      open--;
    }
    if (open < 0 || open + 1 == close || source.charAt(open) != '(') {
      return false;
    }
    Span whole = new Span(open, url.end() + 1);
    String mended = "[" + source.substring(open + 1, close) + "](" + url.of(source) + ")";
    findings
        .report(whole, "This link's brackets are swapped. Write [text](url).")
        .fix(Fix.offered("Correct the brackets", new Edit(whole, mended)));
    return true;
  }

  private static void reportUnclosed(
      Passage passage, Link link, @Nullable Mention mention, Findings findings) {
    String source = passage.source();
    int inside = link.span().end() + 1;
    Span url = urlAt(passage, inside);
    Findings.Details details =
        findings.report(
            new Span(link.span().start(), url == null ? inside : url.end()),
            "This link's URL has no closing parenthesis. Write [text](url), with no space in the URL.");
    if (url != null && !source.startsWith(")", url.end())) {
      boolean whole = leadsTo(mention, url.of(source)) && endsThere(source, url.end());
      details.fix(Fix.safe("Close the link", Edit.insert(url.end(), ")")).safeOnlyIf(whole));
    }
  }

  /** Reports "([#5]url)" and "([#5])(url)". The parenthesis before the link keeps its partner. */
  private static void reportParentheses(
      Passage passage, Link link, Span url, boolean oneReading, Findings findings) {
    String source = passage.source();
    int start = link.span().start();
    int end = link.span().end();
    boolean enclosed = source.startsWith("(", start - 1);
    boolean closedEarly = source.startsWith(")", end);
    String mended = "(" + url.of(source);
    if (!source.startsWith(")", url.end())) {
      mended += closedEarly && enclosed ? "))" : ")";
    } else if (enclosed && !source.startsWith("))", url.end())) {
      mended += ")";
    }
    findings
        .report(
            new Span(start, url.end()),
            "This link's URL needs parentheses directly after the ]. Write [text](url).")
        .fix(
            Fix.safe("Correct the parentheses", new Edit(new Span(end, url.end()), mended))
                .safeOnlyIf(oneReading));
  }

  private static @Nullable Span urlAfter(Passage passage, Link link) {
    int end = link.span().end();
    String source = passage.source();
    int next = Lines.trimmedStart(source, end, source.length());
    if (next == source.length() || "()h".indexOf(source.charAt(next)) < 0) {
      return null;
    }
    for (String joint : WRONG_JOINTS) {
      if (source.startsWith(joint, end) && source.startsWith("http", end + joint.length())) {
        return urlAt(passage, end + joint.length());
      }
    }
    return source.startsWith("(", next) ? urlAt(passage, next + 1) : null;
  }

  private static boolean reportBare(Passage passage, Mention mention, Findings findings) {
    String source = passage.source();
    Span text = mention.span();
    char before = text.start() == 0 ? ' ' : source.charAt(text.start() - 1);
    boolean swapped = before == '(' && source.startsWith(")[", text.end());
    boolean unopened = before != '[' && source.startsWith("](", text.end());
    boolean unclosed = before == '[' && source.startsWith("(", text.end());
    Span url =
        swapped || unopened || unclosed ? urlAt(passage, text.end() + (unclosed ? 1 : 2)) : null;
    if (url == null || !source.startsWith(swapped ? "]" : ")", url.end())) {
      return false;
    }
    Span whole = new Span(text.start() - (unopened ? 0 : 1), url.end() + 1);
    String mended = "[" + text.of(source) + "](" + url.of(source) + ")";
    findings
        .report(
            whole,
            (swapped ? "This link's brackets are swapped." : "This link lacks a square bracket.")
                + " Write [text](url).")
        .fix(
            Fix.safe("Correct the brackets", new Edit(whole, mended))
                .safeOnlyIf(leadsTo(mention, url.of(source))));
    return true;
  }

  /** Whether the URL is of the mention's sort, and no page that is merely cited beside it. */
  private static boolean leadsTo(@Nullable Mention mention, String url) {
    return mention instanceof Handle handle
        ? url.toLowerCase(Locale.ROOT).endsWith("/" + handle.name().toLowerCase(Locale.ROOT))
        : mention != null && url.endsWith("/" + mention.id());
  }

  private static boolean endsThere(String source, int end) {
    return source.startsWith(",", end) || source.substring(end, Lines.end(source, end)).isBlank();
  }

  private static @Nullable Span urlAt(Passage passage, int start) {
    Link link = passage.source().startsWith("http", start) ? passage.linkAt(start) : null;
    return link != null && link.form() == Link.Form.URL ? link.target() : null;
  }
}
