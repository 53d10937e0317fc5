package changelogls.lsp.protocol;

import changelogls.config.Json;
import changelogls.model.reference.Ids;
import com.google.gson.JsonElement;
import org.jspecify.annotations.Nullable;

/** What the editor said that it can do. */
public final class ClientFeatures {
  private final @Nullable JsonElement capabilities;

  public ClientFeatures(@Nullable JsonElement capabilities) {
    this.capabilities = capabilities;
  }

  public boolean fixesOnSave() {
    return has("textDocument.synchronization.willSaveWaitUntil");
  }

  public boolean showsRelatedPlaces() {
    return has("textDocument.publishDiagnostics.relatedInformation");
  }

  public boolean takesActionLiterals() {
    return Json.at(capabilities, "textDocument.codeAction.codeActionLiteralSupport") != null;
  }

  public boolean takesPreferredActions() {
    return has("textDocument.codeAction.isPreferredSupport");
  }

  public boolean takesVersionedEdits() {
    return has("workspace.workspaceEdit.documentChanges");
  }

  /** Whether an edit may {@code "create"} or {@code "delete"} a file. */
  public boolean changesFiles(String operation) {
    return Json.list(capabilities, "workspace.workspaceEdit.resourceOperations").stream()
        .anyMatch(offered -> offered.toString().equals('"' + operation + '"'));
  }

  public boolean watchesFiles() {
    return has("workspace.didChangeWatchedFiles.dynamicRegistration");
  }

  public boolean answersForSettings() {
    return has("workspace.configuration");
  }

  public boolean showsProgress() {
    return has("window.workDoneProgress");
  }

  public boolean showsMarkdownHovers() {
    return Json.list(capabilities, "textDocument.hover.contentFormat").stream()
        .anyMatch(format -> format.toString().equals("\"markdown\""));
  }

  public boolean showsSymbolTrees() {
    return has("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
  }

  public int foldingLimit() {
    int limit = Ids.number(Json.textOrEmpty(capabilities, "textDocument.foldingRange.rangeLimit"));
    return limit > 0 ? limit : Integer.MAX_VALUE;
  }

  public boolean preparesRename() {
    return has("textDocument.rename.prepareSupport");
  }

  private boolean has(String path) {
    return Json.isTrue(capabilities, path);
  }
}
