package changelogls.lsp;

import changelogls.assist.OpenChangelog;
import changelogls.assist.navigation.HoverCard;
import changelogls.assist.navigation.Hovers;
import changelogls.assist.navigation.Navigation;
import changelogls.assist.navigation.Renaming;
import changelogls.lsp.protocol.Convert;
import changelogls.lsp.protocol.Router;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.LinkedEditingRanges;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** The requests about the name under the cursor. */
final class NavigationRequests {
  private final Session session;

  private NavigationRequests(Session session) {
    this.session = session;
  }

  static void register(Session session) {
    NavigationRequests requests = new NavigationRequests(session);
    session.router.onRequest(
        "textDocument/hover", TextDocumentPositionParams.class, requests::hover);
    requests.on(
        Router.Lane.LONG,
        "references",
        (opened, offset) ->
            Navigation.references(opened, offset).stream().map(Convert::location).toList());
    requests.on(
        "documentHighlight",
        (opened, offset) ->
            Navigation.highlights(opened, offset).stream()
                .map(place -> new DocumentHighlight(Convert.location(place).getRange()))
                .toList());
    requests.on("linkedEditingRange", NavigationRequests::linkedRanges);
    requests.on(
        "prepareRename", (opened, offset) -> range(opened, Renaming.target(opened, offset)));
    session.router.onRequest(
        "textDocument/definition", TextDocumentPositionParams.class, requests::definition);
    session.router.onRequest("textDocument/rename", RenameParams.class, requests::rename);
  }

  private void on(String method, Session.AtCursor answer) {
    on(Router.Lane.QUICK, method, answer);
  }

  private void on(Router.Lane lane, String method, Session.AtCursor answer) {
    session.router.onRequest(
        "textDocument/" + method,
        TextDocumentPositionParams.class,
        params -> lane.runs(session.at(params, null, answer)));
  }

  private Supplier<?> hover(TextDocumentPositionParams params) {
    Supplier<?> inMap =
        session.inMap(params, (map, offset) -> shown(MapRequests.hover(map, offset), map.text()));
    return inMap != null
        ? inMap
        : session.at(
            params,
            null,
            (opened, offset) -> shown(Hovers.at(opened, offset), opened.changelog().text()));
  }

  private @Nullable Hover shown(@Nullable HoverCard card, Text text) {
    boolean markdown = session.features.showsMarkdownHovers();
    return card == null
        ? null
        : new Hover(
            new MarkupContent(
                markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, card.render(markdown)),
            Convert.range(text, card.span()));
  }

  /** From a link to its definition, from a draft's entry to its map, and from a map back. */
  private Supplier<?> definition(TextDocumentPositionParams params) {
    Supplier<?> inMap =
        session.inMap(params, (map, offset) -> MapRequests.entriesOf(session, map, offset));
    return inMap != null
        ? inMap
        : session.about(
            params.getTextDocument(),
            null,
            snapshot -> {
              int offset = Convert.offset(snapshot.text(), params.getPosition());
              OpenChangelog opened = session.workspace.openChangelogOf(snapshot);
              Range range = range(opened, Navigation.definition(opened, offset));
              if (range != null) {
                return List.of(new Location(params.getTextDocument().getUri(), range));
              }
              NoteRequests notes = NoteRequests.of(session, snapshot);
              Location map = notes == null ? null : notes.mapOf(offset);
              return map == null ? null : List.of(map);
            });
  }

  private static @Nullable LinkedEditingRanges linkedRanges(OpenChangelog opened, int offset) {
    List<Span> spans = Renaming.linked(opened, offset);
    return spans.isEmpty()
        ? null
        : new LinkedEditingRanges(
            spans.stream().map(span -> Convert.range(opened.changelog().text(), span)).toList(),
            "[A-Za-z0-9_-]+");
  }

  private Supplier<?> rename(RenameParams params) {
    String name = Objects.requireNonNull(params.getNewName());
    var position = Objects.requireNonNull(params.getPosition());
    return session.about(
        params.getTextDocument(),
        null,
        snapshot -> {
          try {
            List<Edit> edits =
                Renaming.rename(
                    session.workspace.openChangelogOf(snapshot),
                    Convert.offset(snapshot.text(), position),
                    name);
            return edits.isEmpty()
                ? null
                : session.unlessOutdated(snapshot, session.editOf(snapshot, edits));
          } catch (IllegalArgumentException refusal) {
            throw Router.error(
                ResponseErrorCode.RequestFailed, String.valueOf(refusal.getMessage()));
          }
        });
  }

  private static @Nullable Range range(OpenChangelog opened, @Nullable Span span) {
    return span == null ? null : Convert.range(opened.changelog().text(), span);
  }
}
