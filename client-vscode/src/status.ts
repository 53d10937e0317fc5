import { languages, LanguageStatusSeverity, type Disposable } from "vscode";

export type ServerState = "starting" | "running" | "stopped";

/** The server's entry behind the `{}` icon of the status bar. */
export class Status implements Disposable {
  private readonly item = languages.createLanguageStatusItem("changelogLs.status", []);

  constructor() {
    this.item.name = this.item.text = "changelog-ls";
  }

  /** A selector cannot express the changelog names, so the item follows the active editor. */
  setVisible(visible: boolean): void {
    this.item.selector = visible ? ["markdown", "yaml"] : [];
  }

  setState(state: ServerState): void {
    const stopped = state === "stopped";
    this.item.detail = state;
    this.item.busy = state === "starting";
    this.item.severity = stopped
      ? LanguageStatusSeverity.Error
      : LanguageStatusSeverity.Information;
    this.item.command = stopped
      ? { command: "changelogLs.restart", title: "Restart" }
      : { command: "changelogLs.showLog", title: "Show Log" };
  }

  dispose(): void {
    this.item.dispose();
  }
}
