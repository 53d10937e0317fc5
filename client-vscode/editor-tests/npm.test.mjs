import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { checkout, javaHome, Sandbox, thisPlatform, which } from "./support/sandbox.mjs";

const version = /<version>(.*?)</.exec(fs.readFileSync(`${checkout}/pom.xml`, "utf8"))[1];
const runtimePackage = `changelog-ls-${thisPlatform}`;

/** A project on a machine that has Node and no Java, with these packages from their tarballs. */
function projectWith(...packages) {
  const sandbox = new Sandbox();
  for (const tool of ["node", "npm", "npx"]) sandbox.putOnPath(which(tool));
  // No registry is ever asked: a package of the same name there would not be ours.
  Object.assign(sandbox.env, { npm_config_offline: "true", CI: "true" });
  sandbox.write("package.json", "{}");
  const tarballs = packages.map((name) => `${checkout}/target/${name}-${version}.tgz`);
  execFileSync("npm", ["install", "--no-audit", ...tarballs], {
    cwd: sandbox.workspace,
    env: sandbox.env,
  });
  return sandbox;
}

function npx(sandbox, args, env = {}) {
  return spawnSync("npx", ["--no", "--", "changelog-ls", ...args], {
    cwd: sandbox.workspace,
    env: { ...sandbox.env, ...env },
    encoding: "utf8",
  });
}

function assertFindsTheDuplicate({ status, stdout, stderr }) {
  assert.equal(status, 1, stderr);
  assert.deepEqual(
    JSON.parse(stdout).map(({ rule }) => rule),
    ["duplicate-entry"],
  );
}

let project;
before(() => (project = projectWith("changelog-ls", runtimePackage)));
after(() => project.remove());

test("npx checks and fixes with no Java, no locale and another program's Java options", () => {
  const file = "größe & co/CHANGELOG.md";
  project.write(file, project.read("CHANGELOG.md"));
  const env = { LANG: "", _JAVA_OPTIONS: "-XX:+UseG1GC -Xlog:gc" };
  assertFindsTheDuplicate(npx(project, ["check", "--format=json", file], env));
  assert.equal(npx(project, ["fix", file], env).status, 0);
  assert.equal(npx(project, ["check", file], env).status, 0);
});

test("ending the command ends the server", async () => {
  const server = spawn(`${project.workspace}/node_modules/.bin/changelog-ls`, ["serve"], {
    env: project.env,
  });
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: {} });
  server.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
  await once(server.stdout, "data");
  assert.equal(project.servers().length, 1);
  server.kill();
  await once(server, "exit");
  assert.deepEqual(project.servers(), []);
});

test("the package asks for the runtime of each platform that the workflow builds", () => {
  const workflow = fs.readFileSync(`${checkout}/.github/workflows/packages.yml`, "utf8");
  const built = [...workflow.matchAll(/ platform: ([\w-]+),/g)].map(([, platform]) => [
    `changelog-ls-${platform}`,
    version,
  ]);
  const manifest = JSON.parse(project.read("node_modules/changelog-ls/package.json"));
  assert.deepEqual(manifest.optionalDependencies, Object.fromEntries(built));
});

test("the runtime has its licences, and says where its source is", () => {
  const legal = `node_modules/${runtimePackage}/runtime/legal`;
  assert.match(project.read(`${legal}/java.logging/ASSEMBLY_EXCEPTION`), /OpenJDK/i);
  assert.match(project.read(`${legal}/SOURCE.txt`), /^Build: +\d+.*\nSource: .*https:\/\/[^$]+$/m);
});

test("without a runtime package it asks for Java, and runs on JAVA_HOME", (t) => {
  const bare = projectWith("changelog-ls");
  t.after(() => bare.remove());
  const args = ["check", "--format=json", "CHANGELOG.md"];
  const { status, stderr } = npx(bare, args);
  assert.equal(status, 2);
  assert.match(stderr, /no Java found/);
  assertFindsTheDuplicate(npx(bare, args, { JAVA_HOME: javaHome() }));
});
