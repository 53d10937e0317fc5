package changelogls.workspace;

import changelogls.text.Edit;
import changelogls.text.Position;
import changelogls.text.Span;
import changelogls.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A change as an editor reports it.
 *
 * @param start null, as is {@code end}, if {@code text} is the whole new text
 */
public record Change(@Nullable Position start, @Nullable Position end, String text) {
  boolean isWhole() {
    return start == null || end == null;
  }

  Edit asEditOf(Text current) {
    if (start == null || end == null) {
      return difference(current.toString(), text);
    }
    int from = current.offset(start.line(), start.column());
    int to = current.offset(end.line(), end.column());
    return new Edit(new Span(Math.min(from, to), Math.max(from, to)), text);
  }

  /** Without what both texts start and end with, so that a whole text is re-parsed only in part. */
  private static Edit difference(String old, String now) {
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
}
