import { CloseAction, LanguageClient, type ErrorHandler } from "vscode-languageclient/node";

/** Restarts a server that crashed, but not one that never came up: that gives a single message. */
export class Client extends LanguageClient {
  override createDefaultErrorHandler(maxRestartCount?: number): ErrorHandler {
    const usual = super.createDefaultErrorHandler(maxRestartCount);
    return {
      error: async (...failure) => ({ ...(await usual.error(...failure)), handled: true }),
      closed: () =>
        this.isRunning() ? usual.closed() : { action: CloseAction.DoNotRestart, handled: true },
    };
  }
}
