import {
  authentication,
  commands,
  window,
  workspace,
  type ConfigurationChangeEvent,
  type ExtensionContext,
  type TextDocument,
} from "vscode";
import { isMap, mayBeChangelog } from "./changelogFiles";
import { fixAll } from "./fixAll";
import { ENTERPRISE_URI, signIn } from "./github";
import { Server } from "./server";
import { readSettings, SECTION } from "./settings";
import { Status } from "./status";

const LAUNCH_SETTINGS = [`${SECTION}.java`, `${SECTION}.github`];

let activeServer: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("changelog-ls", { log: true });
  const status = new Status();
  const server = new Server(
    context.asAbsolutePath("server"),
    context.globalStorageUri.fsPath,
    log,
    status,
  );
  activeServer = server;

  function startFor(document: TextDocument): void {
    if (needsServer(document)) void server.start();
  }

  function followActiveEditor(): void {
    const document = window.activeTextEditor?.document;
    const needed = document !== undefined && needsServer(document);
    status.setVisible(needed);
    if (needed) void server.start();
  }

  function applySettings(change: ConfigurationChangeEvent): void {
    if (LAUNCH_SETTINGS.some((name) => change.affectsConfiguration(name))) void server.restart();
    else if (change.affectsConfiguration(SECTION)) void server.sendSettings();
    if (change.affectsConfiguration(ENTERPRISE_URI)) void server.restartIfTokenChanged();
    followActiveEditor();
  }

  context.subscriptions.push(
    log,
    status,
    commands.registerCommand("changelogLs.fixAll", () => fixAll(server)),
    commands.registerCommand("changelogLs.restart", () => server.restart()),
    commands.registerCommand("changelogLs.showLog", () => log.show()),
    commands.registerCommand("changelogLs.signIn", async () => {
      // Allowing an existing session fires no event.
      await signIn();
      await server.restartIfTokenChanged();
    }),
    workspace.onDidOpenTextDocument(startFor),
    window.onDidChangeActiveTextEditor(followActiveEditor),
    workspace.onDidChangeConfiguration(applySettings),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    authentication.onDidChangeSessions(() => server.restartIfTokenChanged()),
  );
  workspace.textDocuments.forEach(startFor);
  followActiveEditor();
}

export async function deactivate(): Promise<void> {
  await activeServer?.stop();
}

function needsServer({ languageId, uri }: TextDocument): boolean {
  if (uri.scheme !== "file") return false;
  return languageId === "markdown"
    ? mayBeChangelog(uri.fsPath, readSettings().include)
    : isMap(uri.fsPath);
}
