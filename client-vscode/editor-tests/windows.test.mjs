// The universal archive on a JDK for Windows, under Wine.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { after, before, test } from "node:test";
import rpc from "vscode-jsonrpc/node";
import { eventually } from "./support/eventually.mjs";
import { installed, Sandbox } from "./support/sandbox.mjs";

const LAUNCHER = String.raw`C:\my tools\bin\changelog-ls.cmd`;
const DUPLICATE = /- Keep the selection.*\r\n/;
// Wine takes a while to set itself up, and a server that never answers must not hang the run.
const patiently = { timeout: 300_000 };

let sandbox, env, project, changelog;

before(() => {
  sandbox = new Sandbox();
  env = {
    ...sandbox.env,
    PATH: process.env.PATH,
    WINEPREFIX: `${sandbox.root}/wine`,
    WINEDEBUG: "-all",
    // Otherwise Wine offers to download these two.
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    JAVA_HOME: `Z:${installed("windows-jdk")}/Library/lib/jvm`.replaceAll("/", "\\"),
    CI: "true",
  };
  assert.equal(spawnSync("wine", ["wineboot", "--init"], { env, stdio: "ignore" }).status, 0);
  fs.renameSync(sandbox.installArchive("universal"), `${env.WINEPREFIX}/drive_c/my tools`);
  project = `${env.WINEPREFIX}/drive_c/my project`;
  changelog = sandbox.read("CHANGELOG.md").replaceAll("\n", "\r\n");
}, patiently);

after(() => {
  // This ends only the processes of the test's own prefix.
  spawnSync("wine", ["wineboot", "--kill"], { env, stdio: "ignore" });
  sandbox.remove();
});

function run(args, variables = {}) {
  return spawnSync("wine", ["cmd", "/c", LAUNCHER, ...args], {
    cwd: project,
    env: { ...env, ...variables },
    encoding: "utf8",
    ...patiently,
  });
}

test("the .cmd checks and fixes, whatever _JAVA_OPTIONS holds", () => {
  const file = sandbox.write(`${project}/docs/CHANGELOG.md`, changelog);
  const check = run(["check", "--format", "json"], { _JAVA_OPTIONS: "-XX:+UseG1GC -Xlog:gc" });
  assert.equal(check.status, 1, check.stderr);
  assert.deepEqual(
    JSON.parse(check.stdout).map(({ line, rule }) => [line, rule]),
    [[12, "duplicate-entry"]],
  );

  const fix = run(["fix", String.raw`docs\CHANGELOG.md`]);
  assert.equal(fix.status, 0, fix.stderr);
  assert.equal(sandbox.read(file), changelog.replace(DUPLICATE, ""));
  assert.deepEqual(fs.readdirSync(`${project}/docs`), ["CHANGELOG.md"]);
});

test("the .cmd asks for Java", () => {
  fs.mkdirSync(project, { recursive: true });
  const { status, stderr } = run(["check"], { JAVA_HOME: "" });
  assert.equal(status, 2);
  assert.match(stderr, /no Java found/);
});

test("the server finds the settings, however a URI spells the drive", patiently, async (t) => {
  sandbox.write(`${project}/editor/.changelog-ls.json`, '{"rules": {"duplicate-entry": "error"}}');
  const java = String.raw`${env.JAVA_HOME}\bin\java.exe`;
  const server = spawn("wine", [java, "WindowsPipes.java", LAUNCHER, "serve"], {
    cwd: `${import.meta.dirname}/stand-ins`,
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = rpc.createMessageConnection(server.stdout, server.stdin);
  t.after(() => connection.dispose());
  const published = new Map();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) =>
    published.set(
      uri,
      diagnostics.map(({ code, severity }) => [code, severity]),
    ),
  );
  connection.listen();
  await connection.sendRequest("initialize", {
    rootUri: "file:///c%3A/my%20project",
    capabilities: { textDocument: { synchronization: { willSaveWaitUntil: true } } },
  });
  await connection.sendNotification("initialized", {});

  // VS Code writes the first spelling, and Neovim the second.
  for (const uri of [
    "file:///c%3A/my%20project/editor/CHANGELOG.md",
    "file:///C:/my%20project/editor/NEWS.md",
  ]) {
    const textDocument = { uri, languageId: "markdown", version: 1, text: changelog };
    await connection.sendNotification("textDocument/didOpen", { textDocument });
    await eventually(() => assert.deepEqual(published.get(uri), [["duplicate-entry", 1]]));
    const edits = await connection.sendRequest("textDocument/willSaveWaitUntil", {
      textDocument: { uri },
      reason: 1,
    });
    assert.deepEqual(
      edits.map(({ range, newText }) => [range.end.line - range.start.line, newText]),
      [[1, ""]],
    );
  }

  await connection.sendRequest("shutdown");
  const exit = once(server, "exit");
  await connection.sendNotification("exit");
  server.stdin.end();
  assert.equal((await exit)[0], 0);
});
