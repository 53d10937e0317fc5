import { Range, window, workspace } from "vscode";
import { CodeActionRequest } from "vscode-languageclient/node";
import type { Server } from "./server";

/** Fixes the active changelog. VS Code's own command would report an internal name for no fix. */
export async function fixAll(server: Server): Promise<void> {
  const document = window.activeTextEditor?.document;
  const client = await server.running();
  if (!document || !client) {
    void window.showWarningMessage("Nothing was checked, because changelog-ls is not running.");
    return;
  }
  const { version } = document;
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: client.code2ProtocolConverter.asRange(new Range(0, 0, 0, 0)),
    context: { diagnostics: [], only: ["source.fixAll.changelog"] },
  });
  const [action] = actions ?? [];
  if (!action || !("edit" in action) || !action.edit) {
    void window.showInformationMessage("This file has no problem that can be fixed safely.");
    return;
  }
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(action.edit);
  if (document.version !== version || !(await workspace.applyEdit(edit))) {
    void window.showWarningMessage("The file changed while it was checked, so nothing was fixed.");
  }
}
