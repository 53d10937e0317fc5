import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const checkout = path.resolve(import.meta.dirname, "../../..");
export const thisPlatform = `${process.platform}-${process.arch}`;

/** The folder in which .ci/install-tools put `name`. */
export function installed(name) {
  const tools = process.env.CHANGELOG_LS_TOOLS ?? `${os.homedir()}/.cache/changelog-ls-tools`;
  const prefix = path.join(tools, name);
  assert.ok(fs.existsSync(prefix), `${name} is missing: run .ci/install-tools`);
  return prefix;
}

/** The first of `names` that is on the PATH. */
export function which(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(fs.existsSync);
  assert.ok(found, `${names[0]} is not on the PATH`);
  return found;
}

export function builtPackage(platform, extension) {
  const version = /<version>(.*?)</.exec(fs.readFileSync(`${checkout}/pom.xml`, "utf8"))[1];
  return `${checkout}/target/changelog-ls-${version}-${platform}.${extension}`;
}

/** A user's machine with no Java: a home, a bare PATH and the test workspace, under a path with spaces. */
export class Sandbox {
  root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "changelog ls ")));
  env = { HOME: `${this.root}/home`, PATH: `${this.root}/bin`, LANG: "C.UTF-8", SHELL: "/bin/sh" };

  constructor(project = "my project") {
    this.workspace = `${this.root}/${project}`;
    fs.cpSync(`${checkout}/test-workspace`, this.workspace, { recursive: true });
    fs.mkdirSync(this.env.HOME);
    fs.mkdirSync(this.env.PATH);
    for (const tool of ["sh", "dirname", "readlink"]) this.putOnPath(which(tool));
  }

  putOnPath(program) {
    fs.symlinkSync(program, path.join(this.env.PATH, path.basename(program)));
  }

  /** Runs git in the workspace. From then on, the sandbox's programs find git too. */
  git(...args) {
    if (!fs.existsSync(`${this.env.PATH}/git`)) this.putOnPath(which("git"));
    const user = ["-c", "user.name=Tester", "-c", "user.email=1+tester@users.noreply.github.com"];
    execFileSync("git", [...user, ...args], { cwd: this.workspace, env: this.env });
  }

  /** Unpacks a release archive and links its launcher into the PATH, as the docs advise. */
  installArchive(platform) {
    execFileSync("unzip", ["-q", builtPackage(platform, "zip"), "-d", this.root]);
    this.putOnPath(`${this.root}/changelog-ls/bin/changelog-ls`);
    return `${this.root}/changelog-ls`;
  }

  /** Relative names are in the workspace. */
  read(name) {
    return fs.readFileSync(path.resolve(this.workspace, name), "utf8");
  }

  write(name, text, options) {
    const file = path.resolve(this.workspace, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, options);
    return file;
  }

  /** The running servers that were started from here. */
  servers() {
    return execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(this.root) && line.includes("changelog-ls.jar"))
      .map((line) => ({ pid: parseInt(line), command: line }));
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** The JDK of this machine. */
export function javaHome() {
  return process.env.JAVA_HOME ?? path.resolve(fs.realpathSync(which("java")), "../..");
}
