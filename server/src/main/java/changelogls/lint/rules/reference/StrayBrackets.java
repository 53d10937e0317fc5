package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Passage;
import changelogls.model.reference.Mention;
import changelogls.syntax.Link;
import changelogls.syntax.Oddity;
import changelogls.text.Edit;
import changelogls.text.Span;

/**
 * For {@link ReferenceMalformed}: a square bracket without its partner, next to a mention or before
 * a URL. Anywhere else it may be part of a range or a log line, and is left alone.
 */
final class StrayBrackets {
  /** How far a link's text may run before its URL. It keeps a line of brackets linear. */
  private static final int MAX_LINK_TEXT = 120;

  private StrayBrackets() {}

  /** Reports the first only, since the others may be its partners gone astray. */
  static boolean report(Passage passage, Findings findings) {
    for (Oddity oddity : passage.oddities()) {
      int at = oddity.span().start();
      if (oddity.sort() == Oddity.Sort.BRACKET
          && (passage.source().charAt(at) == '['
              ? reportOpening(passage, at, findings)
              : reportClosing(passage, at, findings))) {
        return true;
      }
    }
    return false;
  }

  private static boolean reportOpening(Passage passage, int open, Findings findings) {
    String source = passage.source();
    String text = source.substring(open, Math.min(source.length(), open + MAX_LINK_TEXT));
    int target = text.indexOf("(http");
    Link url = target > 1 ? passage.linkAt(open + target + 1) : null;
    if (url != null && url.form() == Link.Form.URL && text.charAt(target - 1) > ' ') {
      findings
          .report(
              new Span(open, url.span().end()),
              "This link has no closing square bracket. Write [text](url).")
          .fix(Fix.offered("Add the missing ]", Edit.insert(open + target, "]")));
      return true;
    }
    Mention mention = passage.mentionAt(open + 1);
    if (mention == null || mention.span().start() != open + 1) {
      return false;
    }
    Fix close = Fix.offered("Add the missing ]", Edit.insert(mention.span().end(), "]"));
    report(new Span(open, mention.span().end()), open, mention, close, findings);
    return true;
  }

  private static boolean reportClosing(Passage passage, int close, Findings findings) {
    Link url = passage.source().startsWith("](http", close) ? passage.linkAt(close + 2) : null;
    if (url != null) {
      findings.report(
          new Span(close, url.span().end()),
          "This link has no opening square bracket. Write [text](url).");
      return true;
    }
    Mention mention = passage.mentionAt(close);
    if (mention == null || mention.span().end() != close) {
      return false;
    }
    Fix open = Fix.offered("Add the missing [", Edit.insert(mention.span().start(), "["));
    report(new Span(mention.span().start(), close + 1), close, mention, open, findings);
    return true;
  }

  private static void report(Span span, int bracket, Mention mention, Fix pair, Findings findings) {
    Findings.Details details =
        findings.report(span, "This square bracket has no partner. Add the other, or remove it.");
    if (mention.link() == null) {
      details.fix(pair);
    }
    details.fix(Fix.offered("Remove the bracket", Edit.delete(new Span(bracket, bracket + 1))));
  }
}
