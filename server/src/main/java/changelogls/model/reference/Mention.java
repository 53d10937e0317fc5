package changelogls.model.reference;

import changelogls.model.Passage;
import changelogls.syntax.Link;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/** A reference or a handle. Its spans are relative to its {@link Passage}. */
public sealed interface Mention permits Reference, Handle {
  /** All of it, with brackets and URL. */
  Span span();

  /** The link that it is written as; null if it is bare text. */
  @Nullable Link link();

  /** The number or hash of a reference, or the login of a handle. */
  String id();

  default boolean isDefinition() {
    Link link = link();
    return link != null && link.form() == Link.Form.DEFINITION;
  }
}
