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
    head -= splitsPair(old, head) || splitsPair(now, head) ? 1 : 0;
    int tail = 0;
    while (head + tail < shorter
        && old.charAt(old.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
      tail++;
    }
    tail -= splitsPair(old, old.length() - tail) || splitsPair(now, now.length() - tail) ? 1 : 0;
    return new Edit(new Span(head, old.length() - tail), now.substring(head, now.length() - tail));
  }

  /** Editors have no position inside a surrogate pair, or inside a line break of two characters. */
  private static boolean splitsPair(String text, int at) {
    return at > 0
        && at < text.length()
        && (Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at))
            || text.startsWith("\r\n", at - 1));
  }

  public Edit shift(int distance) {
    return new Edit(span.shift(distance), text);
  }

  /** By how much the text after this edit moves. */
  public int growth() {
    return text.length() - span.length();
  }
}
