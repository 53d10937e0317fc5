package changelogls.text;

/** Replaces {@code span} with {@code text}. */
public record Edit(Span span, String text) {
  public static Edit insert(int offset, String text) {
    return new Edit(new Span(offset, offset), text);
  }

  public static Edit delete(Span span) {
    return new Edit(span, "");
  }

  public Edit shift(int distance) {
    return new Edit(span.shift(distance), text);
  }

  /** By how much the text after this edit moves. */
  public int growth() {
    return text.length() - span.length();
  }
}
