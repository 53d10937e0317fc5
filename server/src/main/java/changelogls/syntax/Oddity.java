package changelogls.syntax;

import changelogls.text.Span;

/**
 * A piece of markup that may not do what its writer meant. The scanner notes these as it passes, so
 * that the rules need not read the text again. Most passages have none.
 */
public record Oddity(Sort sort, Span span) {
  /** What the scanner saw. */
  public enum Sort {
    /** A run of backticks that no run of the same length closes. */
    BACKTICKS,
    /** An opening or closing square bracket without its partner. */
    BRACKET,
    /** An opening parenthesis that is never closed. */
    PARENTHESIS,
    /** Text that Markdown reads as an HTML tag. */
    TAG,
    /** A line of a paragraph that looks like a link definition, and so is none. */
    DEFINITION
  }
}
