import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { builtPackage, checkout, javaHome, Sandbox, thisPlatform } from "./support/sandbox.mjs";

let sandbox;
beforeEach(() => (sandbox = new Sandbox()));
afterEach(() => sandbox.remove());

function check(launcher, env) {
  const args = ["check", "--format", "json", "CHANGELOG.md"];
  return spawnSync(launcher, args, { cwd: sandbox.workspace, env, encoding: "utf8" });
}

function assertFindsTheDuplicate({ status, stdout, stderr }) {
  assert.equal(status, 1, stderr);
  assert.deepEqual(
    JSON.parse(stdout).map(({ line, rule }) => [line, rule]),
    [[12, "duplicate-entry"]],
  );
}

test("the archive with a runtime needs no Java", () => {
  sandbox.installArchive(thisPlatform);
  assertFindsTheDuplicate(check("changelog-ls", sandbox.env));
});

test("the universal archive asks for Java, and runs on JAVA_HOME", () => {
  sandbox.installArchive("universal");
  const { status, stderr } = check("changelog-ls", sandbox.env);
  assert.equal(status, 2);
  assert.match(stderr, /no Java found/);
  assertFindsTheDuplicate(check("changelog-ls", { ...sandbox.env, JAVA_HOME: javaHome() }));
});

test("a clone of the last commit builds itself and runs", () => {
  const clone = `${sandbox.root}/a clone`;
  execFileSync("git", ["clone", "--quiet", pathToFileURL(checkout).href, clone]);
  assertFindsTheDuplicate(check(`${clone}/changelog-ls`, process.env));
});

test("the runtime has every module that the server uses", () => {
  const home = sandbox.installArchive(thisPlatform);
  const args = ["--print-module-deps", "--ignore-missing-deps", `${home}/lib/changelog-ls.jar`];
  const used = execFileSync(`${javaHome()}/bin/jdeps`, args, { encoding: "utf8" })
    .trim()
    .split(",");
  const bundled = /MODULES="(.*)"/.exec(sandbox.read(`${home}/runtime/release`))[1].split(" ");
  // Only parts of Gson and Apache Commons that the server does not call need these.
  const unneeded = ["java.desktop", "java.scripting", "java.sql"];
  const missing = used.filter((module) => ![...bundled, ...unneeded].includes(module));
  assert.deepEqual(missing, []);
});

test("the notices name every library in the jar", () => {
  const home = sandbox.installArchive("universal");
  const notices = fs.readFileSync(`${home}/docs/THIRD-PARTY-NOTICES.md`, "utf8");
  const named = [...notices.matchAll(/\| `([\w.]+)` \|/g)].map(([, name]) => name);
  const folders = ["changelogls", ...named].map((name) => `${name.replaceAll(".", "/")}/`);
  const unnamed = execFileSync("unzip", ["-Z1", `${home}/lib/changelog-ls.jar`], {
    encoding: "utf8",
  })
    .split("\n")
    .filter(
      (file) => file.endsWith(".class") && !folders.some((folder) => file.startsWith(folder)),
    );
  assert.deepEqual(unnamed, []);
});

test("the extension's notices have the licence of every npm package in it", () => {
  const unzip = (...args) => execFileSync("unzip", args, { encoding: "utf8" });
  const notices = unzip("-p", builtPackage("universal", "vsix"), "*/THIRD-PARTY-NOTICES.md");
  const query = execFileSync("npm", ["query", ":root .prod"], {
    cwd: `${checkout}/client-vscode`,
  });
  const packages = JSON.parse(query);
  // This one is built into minimatch, where the bundler does not see it.
  assert.ok(packages.some(({ name }) => name === "balanced-match"));
  const unnamed = packages
    .map(({ name, version }) => `${name} ${version}`)
    .filter((title) => !notices.includes(`## ${title}\n\n\`\`\`text\n`));
  assert.deepEqual(unnamed, []);
});
