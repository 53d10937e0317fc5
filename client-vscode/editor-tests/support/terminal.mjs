import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "./eventually.mjs";
import { which } from "./sandbox.mjs";

/** A program in a tmux of its own. */
export class Terminal {
  #sandbox;

  constructor(sandbox, command) {
    this.#sandbox = sandbox;
    this.#tmux("new-session", "-d", "-x", "200", "-y", "50", "--", ...command);
  }

  /** Presses keys, by their names in tmux. */
  press(...keys) {
    this.#tmux("send-keys", ...keys);
  }

  type(text) {
    this.#tmux("send-keys", "-l", "--", text);
  }

  assertShows(pattern) {
    assert.match(this.#tmux("capture-pane", "-p"), pattern);
  }

  shows(pattern) {
    return eventually(() => this.assertShows(pattern));
  }

  close() {
    this.#tmux("kill-server");
  }

  #tmux(...args) {
    const { root, workspace, env } = this.#sandbox;
    return execFileSync(which("tmux"), ["-u", "-f", "/dev/null", "-S", `${root}/tmux`, ...args], {
      cwd: workspace,
      env,
      encoding: "utf8",
    });
  }
}
