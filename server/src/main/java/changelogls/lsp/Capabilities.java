package changelogls.lsp;

import changelogls.assist.completion.Completion;
import changelogls.config.Json;
import changelogls.facts.sigs.SigsYaml;
import changelogls.lsp.protocol.ClientFeatures;
import changelogls.workspace.project.Projects;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** What the server offers, given what the editor can do. */
final class Capabilities {
  private static final int INCREMENTAL_SYNC = 2;

  private Capabilities() {}

  static JsonObject offeredTo(ClientFeatures client) {
    return Json.object(
        "positionEncoding",
        "utf-16",
        "textDocumentSync",
        Json.object(
            "openClose",
            true,
            "change",
            INCREMENTAL_SYNC,
            "save",
            true,
            "willSaveWaitUntil",
            client.fixesOnSave()),
        "completionProvider",
        Json.object("triggerCharacters", Completion.TRIGGERS),
        "codeActionProvider",
        client.takesActionLiterals() ? Json.object("codeActionKinds", FixRequests.KINDS) : false,
        // Formatting stands in for fixing on save. Otherwise the user's own formatter keeps it.
        "documentFormattingProvider",
        !client.fixesOnSave(),
        "hoverProvider",
        true,
        "definitionProvider",
        true,
        "referencesProvider",
        true,
        "documentHighlightProvider",
        true,
        "documentSymbolProvider",
        true,
        "workspaceSymbolProvider",
        true,
        "foldingRangeProvider",
        true,
        "documentLinkProvider",
        Json.object("resolveProvider", false),
        "linkedEditingRangeProvider",
        true,
        "renameProvider",
        client.preparesRename() ? Json.object("prepareProvider", true) : true,
        "workspace",
        Json.object(
            "workspaceFolders", Json.object("supported", true, "changeNotifications", true)));
  }

  static JsonObject fileWatchers() {
    List<JsonObject> watchers = new ArrayList<>();
    for (String glob :
        List.of(
            "**/*.md",
            "**/*.markdown",
            "**/" + Projects.SETTINGS_FILE,
            "**/" + SigsYaml.FILE_NAME)) {
      watchers.add(Json.object("globPattern", glob));
    }
    JsonObject registration =
        Json.object(
            "id",
            "files",
            "method",
            "workspace/didChangeWatchedFiles",
            "registerOptions",
            Json.object("watchers", watchers));
    return Json.object("registrations", List.of(registration));
  }
}
