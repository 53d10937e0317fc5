package changelogls.lsp;

import changelogls.assist.completion.Completion;
import changelogls.assist.completion.MapCompletion;
import changelogls.assist.completion.Suggestions;
import changelogls.lsp.protocol.Convert;
import changelogls.text.Edit;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** {@code textDocument/completion}. */
final class CompletionRequests {
  private CompletionRequests() {}

  static void register(Session session) {
    session.router.onRequest(
        "textDocument/completion", CompletionParams.class, params -> complete(session, params));
  }

  private static Supplier<?> complete(Session session, CompletionParams params) {
    boolean asked = isAsked(params);
    Supplier<?> inMap =
        session.inMap(
            params,
            (map, offset) ->
                list(
                    map.text(),
                    MapCompletion.at(map.text().toString(), offset, map.project().sigs(), asked)));
    return inMap != null
        ? inMap
        : session.at(
            params,
            List.of(),
            (opened, offset) ->
                list(opened.changelog().text(), Completion.at(opened, offset, asked)));
  }

  private static boolean isAsked(CompletionParams params) {
    return params.getContext() == null
        || params.getContext().getTriggerKind() == CompletionTriggerKind.Invoked;
  }

  private static CompletionList list(Text text, Suggestions suggestions) {
    List<CompletionItem> items = new ArrayList<>();
    for (Suggestions.Suggestion suggestion : suggestions.items()) {
      List<Edit> edits = suggestion.edits();
      CompletionItem item = new CompletionItem(suggestion.label());
      item.setKind(kind(suggestion.icon()));
      item.setDetail(suggestion.detail().isEmpty() ? null : suggestion.detail());
      item.setFilterText(suggestion.filterText());
      item.setSortText(Integer.toString(1000 + items.size()));
      item.setTextEdit(Either.forLeft(Convert.edit(text, edits.get(0))));
      item.setAdditionalTextEdits(
          edits.size() == 1 ? null : Convert.edits(text, edits.subList(1, edits.size())));
      items.add(item);
    }
    return new CompletionList(suggestions.partial(), items);
  }

  private static CompletionItemKind kind(Suggestions.Icon kind) {
    return switch (kind) {
      case SIG -> CompletionItemKind.Module;
      case PERSON -> CompletionItemKind.Value;
      case REFERENCE -> CompletionItemKind.Reference;
      case HEADING -> CompletionItemKind.Keyword;
    };
  }
}
