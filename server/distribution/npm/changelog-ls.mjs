#!/usr/bin/env node
// The command of the npm package. It does what bin/changelog-ls does, without needing a shell:
// on Windows, a shell would read the arguments as code.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const COULD_NOT_RUN = 2;
const runtimePackage = `changelog-ls-${process.platform}-${process.arch}`;
const lib = fileURLToPath(new URL("lib", import.meta.url));

function runtimeHome() {
  try {
    const manifest = createRequire(import.meta.url).resolve(`${runtimePackage}/package.json`);
    return path.join(path.dirname(manifest), "runtime");
  } catch {
    return "";
  }
}

/** The platform's runtime, or else the Java of JAVA_HOME or the PATH. */
function findJava() {
  const homes = [runtimeHome(), process.env.JAVA_HOME ?? ""];
  const onPath = (process.env.PATH ?? "").split(path.delimiter);
  return [...homes.map((home) => path.join(home, "bin")), ...onPath]
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, process.platform === "win32" ? "java.exe" : "java"))
    .find((java) => fs.existsSync(java));
}

/** The program makes this class-data archive itself, and again when Java or the jar changes. */
function classArchive() {
  try {
    fs.accessSync(lib, fs.constants.W_OK);
    return path.join(lib, "classes.jsa");
  } catch {
    const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
    return path.join(cache, "changelog-ls", "classes.jsa");
  }
}

function javaArguments(args) {
  const archive = classArchive();
  return [
    `@${path.join(lib, "jvm.options")}`,
    ...(["serve", "--stdio"].includes(args[0]) ? [`@${path.join(lib, "serve.options")}`] : []),
    ...(fs.existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : []),
    `-Dchangelogls.archive=${archive}`,
    "-jar",
    path.join(lib, "changelog-ls.jar"),
    ...args,
  ];
}

/** See bin/changelog-ls for the reasons. */
function javaEnvironment() {
  const { _JAVA_OPTIONS, ...env } = process.env;
  if (_JAVA_OPTIONS) env.JAVA_TOOL_OPTIONS = `${env.JAVA_TOOL_OPTIONS ?? ""} ${_JAVA_OPTIONS}`;
  const unset = ["C", "POSIX"].includes(env.LC_ALL || env.LC_CTYPE || env.LANG || "C");
  if (unset || ["C.utf8", "C.UTF-8"].some((name) => fs.existsSync(`/usr/lib/locale/${name}`))) {
    env.LC_ALL = "C.UTF-8";
  }
  return env;
}

function fail(message) {
  console.error(`changelog-ls: ${message}`);
  process.exit(COULD_NOT_RUN);
}

const java =
  findJava() ??
  fail(
    `no Java found, and the package ${runtimePackage} is not installed. ` +
      "Install changelog-ls with its optional dependencies, or install Java 17 or newer.",
  );
const child = spawn(java, javaArguments(process.argv.slice(2)), {
  stdio: "inherit",
  env: javaEnvironment(),
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => fail(`Java could not be started: ${error.message}`));
child.on("exit", (code) => process.exit(code ?? COULD_NOT_RUN));
