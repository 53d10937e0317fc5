import { homedir } from "node:os";
import { commands, window, workspace, type LogOutputChannel } from "vscode";
import { DidChangeConfigurationNotification, State } from "vscode-languageclient/node";
import { NOTES_FILES } from "./changelogFiles";
import { Client } from "./client";
import { githubToken } from "./github";
import { findJava, NoJavaError, serverArguments, withServerOptionsLast } from "./java";
import { withUtf8Locale } from "./locale";
import { readSettings, SECTION, type Settings } from "./settings";
import type { Status } from "./status";
import { withToken } from "./tokens";

/** The server process. Its starts, stops and updates take turns, in the order they were asked for. */
export class Server {
  private client: Client | undefined;
  private github: Settings["github"] | undefined;
  private token: string | undefined;
  private wanted = false;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly home: string,
    private readonly storage: string,
    private readonly log: LogOutputChannel,
    private readonly status: Status,
  ) {}

  /** Makes the first start. After a failure only `restart` tries again, so there is one message. */
  start(): Promise<void> {
    if (this.wanted) return this.turn;
    this.wanted = true;
    return this.restart();
  }

  /** Does nothing while no changelog has been open. */
  restart(): Promise<void> {
    return this.inTurn(() => this.relaunch());
  }

  restartIfTokenChanged(): Promise<void> {
    return this.inTurn(async () => {
      if (this.client && (await githubToken()) !== this.token) await this.relaunch();
    });
  }

  /** The client, once any start has finished; undefined if the server is not running. */
  async running(): Promise<Client | undefined> {
    await this.turn;
    return this.client?.isRunning() ? this.client : undefined;
  }

  sendSettings(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.client?.isRunning()) return;
      await this.client.sendNotification(DidChangeConfigurationNotification.type, {
        settings: { [SECTION]: this.settings() },
      });
    });
  }

  stop(): Promise<void> {
    this.wanted = false;
    return this.restart();
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.turn = this.turn.then(step).catch((error: unknown) => this.report(error));
    return this.turn;
  }

  private async relaunch(): Promise<void> {
    // A server that will not stop is killed by the library, and must not hold up the next.
    await this.client?.dispose().catch((error: unknown) => this.log.warn(String(error)));
    this.client = undefined;
    if (!this.wanted) return;
    this.status.setState("starting");
    this.client = await this.createClient();
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) this.status.setState("running");
      else this.status.setState(newState === State.Starting ? "starting" : "stopped");
    });
    await this.client.start();
  }

  private async createClient(): Promise<Client> {
    const { java, github } = readSettings();
    const [token, command] = await Promise.all([
      githubToken(),
      findJava(this.home, java.home, process.env),
    ]);
    this.github = github;
    this.token = token;
    const args = serverArguments(this.home, this.storage, java.options);
    this.log.info(`Starting ${command} ${args.join(" ")}`);
    const env = withToken(withServerOptionsLast(withUtf8Locale(process.env)), github.host, token);
    // By default it would run in the workspace, whose files a relative option could then name.
    const options = { cwd: homedir(), env };
    return new Client(
      SECTION,
      "changelog-ls",
      { command, args, options },
      {
        documentSelector: [
          { scheme: "file", language: "markdown" },
          ...NOTES_FILES.map((pattern) => ({ scheme: "file", pattern })),
        ],
        outputChannel: this.log,
        initializationOptions: () => this.settings(),
        initializationFailedHandler: () => false,
        middleware: {
          workspace: { configuration: ({ items }) => items.map(() => this.settings()) },
        },
      },
    );
  }

  /** A process keeps the host that it was started with, so that its token never meets another. */
  private settings(): object {
    return { ...readSettings(), github: this.github, trusted: workspace.isTrusted };
  }

  private report(error: unknown): void {
    this.log.error(String(error));
    if (!this.client?.isRunning()) this.status.setState("stopped");
    // The library shows its own failures.
    if (error instanceof NoJavaError) {
      void window.showErrorMessage(error.message, "Open Settings").then((chosen) => {
        if (chosen)
          void commands.executeCommand("workbench.action.openSettings", `${SECTION}.java`);
      });
    }
  }
}
