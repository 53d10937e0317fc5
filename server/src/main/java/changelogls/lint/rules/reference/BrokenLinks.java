package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** For {@link ReferenceMalformed}: a mention and a URL that were meant to be one link. */
final class BrokenLinks {
  private BrokenLinks() {}

  /** Returns whether the mention is part of a broken link. */
  static boolean report(Passage passage, Mention mention, Findings findings) {
    Link link = mention.link();
    if (link == null) {
      return reportBare(passage, mention, findings);
    }
    if (link.form() == Link.Form.LABELLED
        && passage.source().startsWith("https://", link.target().start())) {
      String url = link.target().of(passage.source());
      Edit parentheses =
          new Edit(new Span(link.target().start() - 1, link.span().end()), "(" + url + ")");
      findings
          .report(link.span(), "A link's URL goes in parentheses. Write [text](url).")
          .fix(Fix.safe("Mend the brackets", parentheses).safeOnlyIf(leadsTo(mention, url)));
      return true;
    }
    return link.form() == Link.Form.BRACKETED && reportBracketed(passage, mention, findings);
  }

  /** Whether a URL in parentheses follows, so that the brackets are no label. */
  static boolean isFollowedByTarget(Passage passage, Mention mention) {
    String source = passage.source();
    int end = mention.span().end();
    return source.startsWith("(", end)
        || mention.span().of(source).contains("][http")
        || source.startsWith("(http", Lines.trimmedStart(source, end, source.length()));
  }

  private static boolean reportBracketed(Passage passage, Mention mention, Findings findings) {
    if (!isFollowedByTarget(passage, mention)) {
      return false;
    }
    String source = passage.source();
    Span text = mention.span();
    int open = source.indexOf('(', text.end());
    Span url = urlAt(passage, open + 1);
    boolean closed = url != null && source.startsWith(")", url.end());
    if (open > text.end()) {
      boolean fits = url != null && leadsTo(mention, url.of(source));
      if (url == null || !closed || !(fits || passage.mentionAt(url.start()) != null)) {
        return false;
      }
      findings
          .report(
              new Span(text.start(), url.end() + 1),
              "A space between ] and ( breaks this link. Remove it.")
          .fix(
              Fix.safe("Remove the space", Edit.delete(new Span(text.end(), open)))
                  .safeOnlyIf(fits));
      return true;
    }
    Findings.Details details =
        findings.report(
            new Span(text.start(), url == null ? open + 1 : url.end()),
            "This link's target is not closed. Write [text](url), with no space in the URL.");
    if (url != null && !closed) {
      boolean whole = leadsTo(mention, url.of(source)) && endsThere(source, url.end());
      details.fix(Fix.safe("Close the link", Edit.insert(url.end(), ")")).safeOnlyIf(whole));
    }
    return true;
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
            Fix.safe("Mend the brackets", new Edit(whole, mended))
                .safeOnlyIf(leadsTo(mention, url.of(source))));
    return true;
  }

  /** Whether the URL is of the mention's sort, and no page that is merely cited beside it. */
  private static boolean leadsTo(Mention mention, String url) {
    return mention instanceof Handle handle
        ? url.toLowerCase(Locale.ROOT).endsWith("/" + handle.name().toLowerCase(Locale.ROOT))
        : url.endsWith("/" + mention.id());
  }

  private static boolean endsThere(String source, int end) {
    return source.startsWith(",", end) || source.substring(end, Lines.end(source, end)).isBlank();
  }

  private static @Nullable Span urlAt(Passage passage, int start) {
    Link link = passage.source().startsWith("http", start) ? passage.linkAt(start) : null;
    return link != null && link.form() == Link.Form.URL ? link.target() : null;
  }
}
