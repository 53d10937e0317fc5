package changelogls.lsp;

import changelogls.assist.maps.DraftEntry;
import changelogls.assist.maps.FileChange;
import changelogls.assist.maps.FileChange.Operation;
import changelogls.assist.maps.NoteAction;
import changelogls.assist.maps.SavedNotes;
import changelogls.lint.Context;
import changelogls.lsp.protocol.Convert;
import changelogls.maps.MapFolder;
import changelogls.maps.MapKey;
import changelogls.maps.YamlNode;
import changelogls.text.Edit;
import changelogls.text.Text;
import changelogls.workspace.DraftHistory;
import changelogls.workspace.Drafts;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.DeleteFile;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The answers about a Kubernetes draft that reach into its maps and its JSON. */
final class NoteRequests {
  private static final String BOM = "\uFEFF";

  private final Session session;
  private final Snapshot snapshot;
  private final Context context;

  private NoteRequests(Session session, Snapshot snapshot, Context context) {
    this.session = session;
    this.snapshot = snapshot;
    this.context = context;
  }

  /** Null unless the document is a draft whose JSON can be read. */
  static @Nullable NoteRequests of(Session session, Snapshot snapshot) {
    Context context = session.workspace.drafts().freshContext(snapshot);
    return context == null ? null : new NoteRequests(session, snapshot, context);
  }

  /** Quick fixes for an entry that differs from its note, and refactorings for any other. */
  List<CodeAction> actionsAt(int offset) {
    DraftEntry entry = DraftEntry.at(snapshot.changelog(), offset, context);
    if (entry == null || !snapshot.changelog().conflicts().isEmpty()) {
      return List.of();
    }
    String kind = entry.differs() ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite;
    List<CodeAction> actions = new ArrayList<>();
    for (NoteAction action : NoteAction.on(entry, snapshot.changelog(), context)) {
      if (session.features.changesFiles("delete")
          || action.changes().stream()
              .noneMatch(change -> change.operation() == Operation.DELETE)) {
        actions.add(convert(action, kind));
      }
    }
    return actions;
  }

  /** It may run git, so it is not offered unasked. */
  List<CodeAction> savingAll(String kind) {
    if (!snapshot.changelog().conflicts().isEmpty()) {
      return List.of();
    }
    Path file = Objects.requireNonNull(snapshot.location().path());
    DraftHistory history = new DraftHistory(file, context, session.workspace.mayRunGit(snapshot));
    SavedNotes all = SavedNotes.of(snapshot.changelog(), context, history::newerSideOf, false);
    int left = all.heldBack().size();
    String title =
        "Save all edited notes to their maps and the JSON ("
            + all.saved().size()
            + (left == 0 ? ")" : ", leaving " + left + " to decide one by one)");
    return all.changes().isEmpty()
        ? List.of()
        : List.of(convert(new NoteAction(title, List.of(), all.changes()), kind));
  }

  /** The text in the map of the entry at an offset. */
  @Nullable Location mapOf(int offset) {
    DraftEntry entry = DraftEntry.at(snapshot.changelog(), offset, context);
    MapFolder maps = context.facts().draft().orElseThrow().maps();
    MapFolder.PlacedMap placed = entry == null ? null : maps.deciding(entry.number(), MapKey.TEXT);
    if (placed == null) {
      return null;
    }
    YamlNode target =
        Objects.requireNonNullElse(placed.map().get(MapKey.TEXT), placed.map().root());
    return new Location(
        DocumentLocation.of(placed.path()).uri(),
        Convert.range(Text.of(placed.file().source()), target.span()));
  }

  private CodeAction convert(NoteAction action, String kind) {
    List<Either<TextDocumentEdit, ResourceOperation>> steps = new ArrayList<>();
    Map<String, List<TextEdit>> byUri = new LinkedHashMap<>();
    if (!action.edits().isEmpty()) {
      String uri = snapshot.location().uri();
      List<TextEdit> edits = Convert.edits(snapshot.text(), action.edits());
      byUri.put(uri, edits);
      steps.add(Either.forLeft(Convert.documentEdit(uri, snapshot.version(), edits)));
    }
    for (FileChange change : action.changes()) {
      Drafts.OpenFile open = session.workspace.drafts().opened(change.path());
      String uri = (open != null ? open.location() : DocumentLocation.of(change.path())).uri();
      if (open != null && !open.text().toString().equals(change.before())) {
        throw Session.outdated();
      }
      if (change.operation() == Operation.DELETE) {
        steps.add(Either.forRight(new DeleteFile(uri)));
        continue;
      }
      // An editor that cannot be asked to create a file opens an empty buffer for the edit.
      if (change.operation() == Operation.CREATE && session.features.changesFiles("create")) {
        steps.add(Either.forRight(new CreateFile(uri)));
      }
      List<TextEdit> edits = editsOf(change, open != null);
      byUri.put(uri, edits);
      steps.add(
          Either.forLeft(Convert.documentEdit(uri, open == null ? null : open.version(), edits)));
    }
    CodeAction converted = new CodeAction(action.title());
    converted.setKind(kind);
    boolean inSteps =
        session.features.takesVersionedEdits() || session.features.changesFiles("create");
    converted.setEdit(inSteps ? new WorkspaceEdit(steps) : new WorkspaceEdit(byUri));
    return converted;
  }

  /** An editor that opens a file does not count its byte order mark as a character. */
  private static List<TextEdit> editsOf(FileChange change, boolean isOpen) {
    int skipped = !isOpen && change.before().startsWith(BOM) ? BOM.length() : 0;
    List<Edit> edits = change.edits().stream().map(edit -> edit.shift(-skipped)).toList();
    return Convert.edits(Text.of(change.before().substring(skipped)), edits);
  }
}
