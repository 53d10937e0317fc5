package changelogls.text;

/** Replaces {@code span} with {@code text}. */
public record Edit(Span span, String text) {
  public static Edit insert(int offset, String text) {
    return new Edit(new Span(offset, offset), text);
  }

  public static Edit delete(Span span) {
    return new Edit(span, "");
  }

  /** Turns one text into the other, and leaves alone what both start and end with. */
  public static Edit between(String old, String now) {
    int shorter = Math.min(old.length(), now.length());
    int head = 0;
    while (head < shorter && old.charAt(head) == now.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.charAt(old.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
      tail++;
    }
    return new Edit(new Span(head, old.length() - tail), now.substring(head, now.length() - tail));
  }

  public Edit shift(int distance) {
    return new Edit(span.shift(distance), text);
  }

  /** By how much the text after this edit moves. */
  public int growth() {
    return text.length() - span.length();
  }
}
