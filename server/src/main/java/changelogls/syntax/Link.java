package changelogls.syntax;

import changelogls.text.Span;

/**
 * A link, or brackets that may be meant as one.
 *
 * @param text what is shown; a definition's label
 * @param target the URL, or for {@link Form#LABELLED} and {@link Form#BRACKETED} the label
 */
public record Link(Form form, Span span, Span text, Span target) {
  /** How a link is written. */
  public enum Form {
    /** {@code [text](url)} */
    INLINE,
    /** {@code [text][label]} or {@code [text][]} */
    LABELLED,
    /** {@code [text]}, a link only if the file defines that label. */
    BRACKETED,
    /** A URL on its own, or in angle brackets. */
    URL,
    /** {@code [label]: url} */
    DEFINITION
  }

  public boolean hasUrl() {
    return form != Form.LABELLED && form != Form.BRACKETED;
  }
}
