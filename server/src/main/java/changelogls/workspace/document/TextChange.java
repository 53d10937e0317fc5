package changelogls.workspace.document;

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
public record TextChange(@Nullable Position start, @Nullable Position end, String text) {
  boolean isWhole() {
    return start == null || end == null;
  }

  public Edit asEditOf(Text current) {
    if (start == null || end == null) {
      return Edit.between(current.toString(), text);
    }
    int from = current.offset(start.line(), start.column());
    int to = current.offset(end.line(), end.column());
    return new Edit(new Span(Math.min(from, to), Math.max(from, to)), text);
  }
}
