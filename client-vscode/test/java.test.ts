import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { findJava, serverArguments, withServerOptionsLast } from "../src/java";
import { temporaryFolder, writeFile } from "./files";

// The stand-ins for Java are shell scripts.
const posix = { skip: process.platform === "win32" };

function javaScript(version: string): string {
  return `#!/bin/sh\necho 'openjdk version "${version}" 2025-04-15' >&2\n`;
}

function javaHome(version: string): string {
  const home = temporaryFolder();
  fs.chmodSync(writeFile(home, "bin/java", javaScript(version)), 0o755);
  return home;
}

test("the bundled runtime is preferred, and regains its execute bits", posix, async () => {
  const server = temporaryFolder();
  const java = writeFile(server, "runtime/bin/java", javaScript("17"));
  const helper = writeFile(server, "runtime/lib/jspawnhelper", "");
  assert.equal(await findJava(server, "", { JAVA_HOME: javaHome("21") }), java);
  for (const file of [java, helper]) assert.equal(fs.statSync(file).mode & 0o777, 0o755);
});

test("a bundled runtime that cannot run gives way to another Java", posix, async () => {
  const oldLibrary = `#!/bin/sh\necho "version 'GLIBC_2.34' not found" >&2\nexit 1\n`;
  const missingLoader = "#!/no/such/loader\n";
  for (const broken of [oldLibrary, missingLoader]) {
    const server = temporaryFolder();
    writeFile(server, "runtime/bin/java", broken);
    const JAVA_HOME = javaHome("21");
    assert.equal(await findJava(server, "", { JAVA_HOME }), path.join(JAVA_HOME, "bin/java"));
    await assert.rejects(findJava(server, "", {}), /cannot run on this machine\. Install Java/);
  }
});

test("the configured Java wins over the bundled one", posix, async () => {
  const server = temporaryFolder();
  writeFile(server, "runtime/bin/java", javaScript("17"));
  const home = javaHome("17.0.15");
  assert.equal(await findJava(server, home, {}), path.join(home, "bin/java"));
});

test("a wrong configured Java is reported, not passed over", posix, async () => {
  await assert.rejects(
    findJava(temporaryFolder(), javaHome("11.0.2"), { JAVA_HOME: javaHome("21") }),
    /found Java 11 at .* Correct or clear changelogLs\.java\.home/,
  );
});

test("an old JAVA_HOME gives way to a recent Java on the PATH", posix, async () => {
  const bin = path.join(javaHome("25-ea"), "bin");
  const env = { JAVA_HOME: javaHome("1.8.0_452"), PATH: `${temporaryFolder()}:${bin}` };
  assert.equal(await findJava(temporaryFolder(), "", env), path.join(bin, "java"));
});

test("a Java that is too old is named", posix, async () => {
  await assert.rejects(
    findJava(temporaryFolder(), "", { JAVA_HOME: javaHome("1.8.0_452") }),
    /needs Java 17 or newer, but found Java 8 at .* Install /,
  );
});

test("a relative folder on the PATH is never searched", posix, async () => {
  const PATH = path.relative(".", path.join(javaHome("21"), "bin"));
  await assert.rejects(findJava(temporaryFolder(), "", { PATH }), /found none/);
});

test("the user's options override the defaults and precede the jar", () => {
  const lib = path.join("a b", "lib");
  assert.deepEqual(serverArguments("a b", "store", ["-Xmx1g"]), [
    `@${path.join(lib, "jvm.options")}`,
    `@${path.join(lib, "serve.options")}`,
    `-Dchangelogls.archive=${path.join("store", "classes.jsa")}`,
    "-Xmx1g",
    "-jar",
    path.join(lib, "changelog-ls.jar"),
    "serve",
  ]);
});

test("the class-data archive is used once it exists", () => {
  const storage = temporaryFolder();
  const archive = path.join(storage, "classes.jsa");
  fs.writeFileSync(archive, "");
  assert.ok(serverArguments("a b", storage, []).includes(`-XX:SharedArchiveFile=${archive}`));
});

test("_JAVA_OPTIONS is moved to where the server's own options override it", () => {
  assert.deepEqual(
    withServerOptionsLast({ JAVA_TOOL_OPTIONS: "-Xmx1g", _JAVA_OPTIONS: "-XX:+UseG1GC" }),
    { JAVA_TOOL_OPTIONS: "-Xmx1g -XX:+UseG1GC" },
  );
});
