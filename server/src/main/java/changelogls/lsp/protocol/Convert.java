package changelogls.lsp.protocol;

import changelogls.index.FileRange;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import changelogls.text.Text;
import changelogls.workspace.document.DocumentVersion;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Between our offsets and the protocol's positions and edits. */
public final class Convert {
  private Convert() {}

  public static int offset(Text text, Position position) {
    return text.offset(position.getLine(), position.getCharacter());
  }

  public static Span span(Text text, Range range) {
    int start = offset(text, range.getStart());
    int end = offset(text, range.getEnd());
    return new Span(Math.min(start, end), Math.max(start, end));
  }

  static Position position(Text text, int offset) {
    var position = text.position(offset);
    return new Position(position.line(), position.column());
  }

  public static Range range(Text text, Span span) {
    return new Range(position(text, span.start()), position(text, span.end()));
  }

  public static Location location(FileRange place) {
    Position start = new Position(place.line(), place.column());
    return new Location(
        place.uri(), new Range(start, new Position(place.line(), place.column() + place.length())));
  }

  public static TextEdit edit(Text text, Edit edit) {
    return new TextEdit(range(text, edit.span()), edit.text());
  }

  public static List<TextEdit> edits(Text text, List<Edit> edits) {
    return Edits.sorted(edits).stream().map(edit -> edit(text, edit)).toList();
  }

  public static WorkspaceEdit workspaceEdit(
      DocumentVersion document, List<Edit> edits, boolean versioned) {
    String uri = document.location().uri();
    List<TextEdit> converted = edits(document.text(), edits);
    if (!versioned) {
      return new WorkspaceEdit(Map.of(uri, converted));
    }
    return new WorkspaceEdit(
        List.of(Either.forLeft(documentEdit(uri, document.version(), converted))));
  }

  /** The version is null for a file that is not open. */
  public static TextDocumentEdit documentEdit(
      String uri, @Nullable Integer version, List<TextEdit> edits) {
    return new TextDocumentEdit(
        new VersionedTextDocumentIdentifier(uri, version),
        edits.stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList());
  }
}
