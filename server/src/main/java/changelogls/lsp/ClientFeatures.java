package changelogls.lsp;

import changelogls.config.Json;
import changelogls.model.reference.Ids;
import com.google.gson.JsonElement;
import org.jspecify.annotations.Nullable;

/** What the editor said that it can do. */
final class ClientFeatures {
  private final @Nullable JsonElement capabilities;

  ClientFeatures(@Nullable JsonElement capabilities) {
    this.capabilities = capabilities;
  }

  boolean fixesOnSave() {
    return has("textDocument.synchronization.willSaveWaitUntil");
  }

  boolean showsRelatedPlaces() {
    return has("textDocument.publishDiagnostics.relatedInformation");
  }

  boolean takesActionLiterals() {
    return Json.at(capabilities, "textDocument.codeAction.codeActionLiteralSupport") != null;
  }

  boolean takesPreferredActions() {
    return has("textDocument.codeAction.isPreferredSupport");
  }

  boolean takesVersionedEdits() {
    return has("workspace.workspaceEdit.documentChanges");
  }

  /** Whether an edit may {@code "create"} or {@code "delete"} a file. */
  boolean changesFiles(String operation) {
    return Json.list(capabilities, "workspace.workspaceEdit.resourceOperations").stream()
        .anyMatch(offered -> offered.toString().equals('"' + operation + '"'));
  }

  boolean watchesFiles() {
    return has("workspace.didChangeWatchedFiles.dynamicRegistration");
  }

  boolean answersForSettings() {
    return has("workspace.configuration");
  }

  boolean showsProgress() {
    return has("window.workDoneProgress");
  }

  boolean showsMarkdownHovers() {
    return Json.list(capabilities, "textDocument.hover.contentFormat").stream()
        .anyMatch(format -> format.toString().equals("\"markdown\""));
  }

  boolean showsSymbolTrees() {
    return has("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
  }

  int foldingLimit() {
    int limit = Ids.number(Json.textOrEmpty(capabilities, "textDocument.foldingRange.rangeLimit"));
    return limit > 0 ? limit : Integer.MAX_VALUE;
  }

  boolean preparesRename() {
    return has("textDocument.rename.prepareSupport");
  }

  private boolean has(String path) {
    return Json.isTrue(capabilities, path);
  }
}
