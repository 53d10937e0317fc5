package changelogls.write;

import changelogls.model.Entry;
import changelogls.text.Lines;

/** The start of a list item up to its text, such as {@code "- "} or {@code " 2. "}. */
public record Bullet(String text) {
  /** After more spaces than this, Markdown reads the item's text as code. */
  private static final int MAX_GAP = 4;

  static Bullet of(Entry entry) {
    return of(entry.head().source());
  }

  public static Bullet of(String item) {
    int lineEnd = Lines.end(item, 0);
    int markerEnd = Lines.trimmedStart(item, 0, lineEnd);
    while (markerEnd < lineEnd && !Lines.isSpace(item.charAt(markerEnd))) {
      markerEnd++;
    }
    int textStart = Lines.trimmedStart(item, markerEnd, lineEnd);
    return textStart == markerEnd || textStart - markerEnd > MAX_GAP
        ? new Bullet(item.substring(0, markerEnd) + " ")
        : new Bullet(item.substring(0, textStart));
  }

  public int indent() {
    return Lines.width(text, Lines.trimmedStart(text, 0, text.length()));
  }

  /** The column at which the item's text and its further lines start. */
  int textColumn() {
    return Lines.width(text, text.length());
  }

  /** The bullet of the item after this one: the same, or the next number. */
  Bullet next() {
    String marker = text.strip();
    String number = marker.substring(0, marker.length() - 1);
    return number.isEmpty()
        ? this
        : new Bullet(text.replace(number, Long.toString(Long.parseLong(number) + 1)));
  }
}
