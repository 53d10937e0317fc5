import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { DEADLINE, eventually, repeatUntil } from "./eventually.mjs";
import { installed, which } from "./sandbox.mjs";

const QUIET_EDITOR = {
  "files.autoSave": "off",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
};

/** Real VS Code: code-server on the loopback address, shown in headless Chromium. */
export class VsCode {
  #sandbox;
  #server;
  #browser;
  page;

  constructor(sandbox) {
    this.#sandbox = sandbox;
    this.extensions = `${sandbox.root}/extensions`;
  }

  install(vsix) {
    execFileSync(...this.#codeServer("--install-extension", vsix));
  }

  /** Sets the user's settings. Those of machine scope count only in this file of code-server's. */
  configure(settings) {
    this.#writeSettings("Machine", settings);
  }

  async start(file, { trusted = true, settings = {}, screen = {} } = {}) {
    this.#writeSettings("User", QUIET_EDITOR);
    this.configure(settings);
    const url = await this.#listen(trusted);
    this.#browser = await chromium.launch({
      executablePath: which("google-chrome", "chromium"),
      args: ["--disable-gpu", "--disable-quic"],
      timeout: DEADLINE,
    });
    this.page = await this.#browser.newPage({ viewport: { width: 1400, height: 900 }, ...screen });
    this.page.setDefaultTimeout(DEADLINE);
    await this.page.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    const { workspace } = this.#sandbox;
    const payload = [["openFile", `vscode-remote://${url.host}${workspace}/${file}`]];
    url.search = `folder=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    await this.page.goto(url.href);
    await this.#focusedEditor(file).waitFor({ state: "attached" });
  }

  async close() {
    await this.#browser?.close();
    if (this.#server?.exitCode === null) {
      process.kill(-this.#server.pid, "SIGKILL");
      await once(this.#server, "exit");
    }
  }

  async open(file) {
    await this.#quickPick(file, file);
    await this.#focusedEditor(file).waitFor({ state: "attached" });
  }

  run(command) {
    return this.#quickPick(`>${command}`, command);
  }

  async goTo(line, column = 999, file = ".md") {
    await this.#quickPick(`:${line}:${column}`, `line ${line}`);
    await this.#focusedEditor(file).waitFor({ state: "attached" });
    await this.shows("#status\\.editor\\.selection", new RegExp(`Ln ${line},`));
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async texts(selector) {
    const texts = await this.page.locator(selector).allInnerTexts();
    return texts.map((text) => text.replace(/\s+/g, " "));
  }

  async assertShows(selector, pattern) {
    assert.match((await this.texts(selector)).join("\n"), pattern);
  }

  shows(selector, pattern) {
    return eventually(() => this.assertShows(selector, pattern));
  }

  hides(selector) {
    return eventually(async () => assert.deepEqual(await this.texts(selector), []));
  }

  /** Starts to collect all that `selector` shows, however briefly. The result reads it so far. */
  async record(selector) {
    const shown = await this.page.evaluateHandle((selector) => {
      const { document, MutationObserver } = globalThis;
      const texts = new Set();
      new MutationObserver(() => {
        for (const element of document.querySelectorAll(selector)) texts.add(element.innerText);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      return texts;
    }, selector);
    return () => shown.evaluate((texts) => [...texts].join().replace(/\s+/g, " "));
  }

  saveUntil(check) {
    return repeatUntil(() => this.press("Control+s"), check);
  }

  /** Applies the action with this title from the light bulb's menu. */
  async pickAction(title) {
    const row = this.page.locator(".action-widget .monaco-list-row.action", { hasText: title });
    await repeatUntil(
      async () => {
        await this.press("Escape");
        await this.press("Control+.");
      },
      async () => assert.ok(await row.isVisible()),
    );
    const focused = row.and(this.page.locator(".focused"));
    await eventually(async () => {
      if (!(await focused.isVisible())) await this.press("ArrowDown");
      assert.ok(await focused.isVisible());
    });
    await this.press("Enter");
  }

  /** Looks in the list of notifications, since their pop-ups do not stay. */
  notifies(pattern) {
    return repeatUntil(
      () => this.run("Notifications: Show Notifications"),
      () => this.assertShows(NOTIFICATIONS, pattern),
    );
  }

  #writeSettings(folder, settings) {
    const file = `${this.#sandbox.root}/data/${folder}/settings.json`;
    this.#sandbox.write(file, JSON.stringify(settings));
  }

  #focusedEditor(file) {
    return this.page.locator(`.monaco-editor[data-uri$="${file}"]:focus-within`);
  }

  /** Types into Quick Open and takes the first row, once that is the wanted one. */
  async #quickPick(query, row) {
    const input = this.page.locator(".quick-input-box input");
    await repeatUntil(
      async () => {
        await this.press("F1");
        await input.fill(query, { timeout: 15_000 });
      },
      () => this.assertShows(".quick-input-list .monaco-list-row.focused:visible", new RegExp(row)),
    );
    await this.press("Enter");
    await input.waitFor({ state: "hidden" });
  }

  async #listen(trusted) {
    const [node, args, options] = this.#codeServer(
      "--bind-addr=127.0.0.1:0",
      "--auth=none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-getting-started-override",
      "--disable-proxy",
      ...(trusted ? ["--disable-workspace-trust"] : []),
    );
    this.#server = spawn(node, args, { ...options, detached: true });
    let output = "";
    for (const stream of [this.#server.stdout, this.#server.stderr]) {
      stream.on("data", (data) => (output += data));
    }
    const address = /listening on (http:\S+)\s/;
    await eventually(() => assert.match(output, address));
    return new URL(address.exec(output)[1]);
  }

  #codeServer(...args) {
    const prefix = installed("code-server");
    const { root, env } = this.#sandbox;
    return [
      // The code-server script would take the first Node on the PATH.
      `${prefix}/bin/node`,
      [
        `${prefix}/share/code-server/out/node/entry.js`,
        `--config=${root}/code-server.yaml`,
        `--user-data-dir=${root}/data`,
        `--extensions-dir=${this.extensions}`,
        ...args,
      ],
      // VSCODE_CLI keeps it from asking a login shell for the PATH, which would bring Java back.
      { env: { ...env, EXTENSIONS_GALLERY: "{}", VSCODE_CLI: "1" } },
    ];
  }
}

export const PROBLEMS = ".markers-panel .monaco-list-row";
export const SUGGESTION = ".suggest-widget.visible .monaco-list-row.focused";
export const NOTIFICATIONS = ".notifications-center .notification-list-item-message";
export const EDITOR_TEXT = ".editor-instance .view-lines";
