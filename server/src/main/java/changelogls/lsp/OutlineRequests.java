package changelogls.lsp;

import changelogls.assist.OpenChangelog;
import changelogls.assist.navigation.BareLinks;
import changelogls.assist.navigation.Outline;
import changelogls.assist.navigation.Symbols;
import changelogls.lsp.protocol.ClientFeatures;
import changelogls.lsp.protocol.Convert;
import changelogls.lsp.protocol.Router;
import changelogls.text.Text;
import changelogls.workspace.document.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.DocumentLink;
import org.eclipse.lsp4j.DocumentLinkParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Symbols, folding and links: the requests about a whole file or workspace. */
final class OutlineRequests {
  private OutlineRequests() {}

  static void register(Session session) {
    Router router = session.router;
    router.onRequest(
        "textDocument/documentSymbol",
        DocumentSymbolParams.class,
        params ->
            session.about(
                params.getTextDocument(),
                List.of(),
                snapshot -> symbols(snapshot, session.features)));
    router.onRequest(
        "textDocument/foldingRange",
        FoldingRangeRequestParams.class,
        // Null, unlike an empty list, leaves the editor to fold other Markdown in its own way.
        params ->
            session.about(
                params.getTextDocument(), null, snapshot -> folds(snapshot, session.features)));
    router.onRequest(
        "textDocument/documentLink",
        DocumentLinkParams.class,
        params ->
            session.about(
                params.getTextDocument(),
                List.of(),
                snapshot -> links(session.workspace.openChangelogOf(snapshot))));
    router.onRequest(
        "workspace/symbol",
        WorkspaceSymbolParams.class,
        params -> {
          String query = Objects.requireNonNull(params.getQuery());
          return Router.Lane.LONG.runs(
              () ->
                  Symbols.find(session.workspace.summaries(), query).stream()
                      .map(OutlineRequests::symbol)
                      .toList());
        });
  }

  private static List<?> symbols(Snapshot snapshot, ClientFeatures client) {
    List<Outline.Node> nodes = Outline.of(snapshot.changelog());
    if (client.showsSymbolTrees()) {
      return tree(snapshot.text(), nodes);
    }
    List<WorkspaceSymbol> flat = new ArrayList<>();
    flatten(snapshot, nodes, null, flat);
    return flat;
  }

  private static List<DocumentSymbol> tree(Text text, List<Outline.Node> nodes) {
    return nodes.stream()
        .map(
            node ->
                new DocumentSymbol(
                    node.name(),
                    kind(node.release()),
                    Convert.range(text, node.span()),
                    Convert.range(text, node.title()),
                    node.detail(),
                    tree(text, node.children())))
        .toList();
  }

  private static void flatten(
      Snapshot snapshot,
      List<Outline.Node> nodes,
      @Nullable String container,
      List<WorkspaceSymbol> flat) {
    for (Outline.Node node : nodes) {
      Location location =
          new Location(snapshot.location().uri(), Convert.range(snapshot.text(), node.span()));
      flat.add(
          new WorkspaceSymbol(
              node.name(), kind(node.release()), Either.forLeft(location), container));
      flatten(snapshot, node.children(), node.name(), flat);
    }
  }

  private static WorkspaceSymbol symbol(Symbols.Symbol symbol) {
    SymbolKind kind = symbol.release() ? kind(true) : SymbolKind.Constant;
    return new WorkspaceSymbol(
        symbol.name(), kind, Either.forLeft(Convert.location(symbol.place())), symbol.container());
  }

  private static SymbolKind kind(boolean release) {
    return release ? SymbolKind.Module : SymbolKind.Namespace;
  }

  private static List<FoldingRange> folds(Snapshot snapshot, ClientFeatures client) {
    List<FoldingRange> ranges = new ArrayList<>();
    for (Outline.Fold fold : Outline.folds(snapshot.changelog())) {
      int first = snapshot.text().position(fold.span().start()).line();
      int last = snapshot.text().position(fold.span().end()).line();
      if (last > first && ranges.size() < client.foldingLimit()) {
        ranges.add(new FoldingRange(first, last));
        ranges.get(ranges.size() - 1).setKind(fold.generated() ? FoldingRangeKind.Region : null);
      }
    }
    return ranges;
  }

  private static List<DocumentLink> links(OpenChangelog opened) {
    Text text = opened.changelog().text();
    return BareLinks.in(opened).stream()
        .map(link -> new DocumentLink(Convert.range(text, link.span()), link.url()))
        .toList();
  }
}
