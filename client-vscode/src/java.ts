import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { access, chmod, constants } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

const OLDEST_JAVA = 17;
const JAVA = process.platform === "win32" ? "java.exe" : "java";

/** No usable Java was found. The message tells the user what to do. */
export class NoJavaError extends Error {}

/** The arguments that make Java serve from `serverHome`. Later options win, so the user's go last. */
export function serverArguments(
  serverHome: string,
  storage: string,
  userOptions: readonly string[],
): string[] {
  const lib = path.join(serverHome, "lib");
  // The server makes this class-data archive itself, and again when Java or the jar changes.
  const archive = path.join(storage, "classes.jsa");
  return [
    `@${path.join(lib, "jvm.options")}`,
    `@${path.join(lib, "serve.options")}`,
    `-Dchangelogls.archive=${archive}`,
    ...(existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : []),
    ...userOptions,
    "-jar",
    path.join(lib, "changelog-ls.jar"),
    "serve",
  ];
}

/**
 * Java reads _JAVA_OPTIONS after the server's own options, so a collector there would stop it from
 * starting, and a log would spoil the protocol. It reads JAVA_TOOL_OPTIONS before them.
 */
export function withServerOptionsLast(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { _JAVA_OPTIONS, ...others } = env;
  if (!_JAVA_OPTIONS) return env;
  return { ...others, JAVA_TOOL_OPTIONS: `${env.JAVA_TOOL_OPTIONS ?? ""} ${_JAVA_OPTIONS}` };
}

/** The Java to run: the configured one, the bundled one, or the environment's first that will do. */
export async function findJava(
  serverHome: string,
  configuredHome: string,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  if (configuredHome) {
    return firstRecentJava(
      [path.join(configuredHome, "bin")],
      `Correct or clear changelogLs.java.home (${configuredHome}).`,
    );
  }
  const runtime = path.join(serverHome, "runtime");
  const bundled = path.join(runtime, "bin", JAVA);
  await Promise.all([bundled, path.join(runtime, "lib", "jspawnhelper")].map(makeExecutable));
  // The bundled runtime is tried like any other, since it does not start on an older C library.
  const homes = [runtime, env.JAVA_HOME ?? ""];
  return firstRecentJava(
    [...homes.map((home) => path.join(home, "bin")), ...(env.PATH ?? "").split(path.delimiter)],
    existsSync(bundled)
      ? "The Java in this extension cannot run on this machine. " +
          "Install Java and set changelogLs.java.home."
      : "Install this extension's package for your platform, which includes Java, " +
          "or install Java and set changelogLs.java.home.",
  );
}

async function firstRecentJava(folders: readonly string[], advice: string): Promise<string> {
  let found = "found none";
  // A relative folder could resolve inside an untrusted repository.
  for (const folder of folders.filter((folder) => path.isAbsolute(folder))) {
    const java = path.join(folder, JAVA);
    const version = existsSync(java) ? await majorVersion(java) : undefined;
    if (version === undefined) continue;
    if (version >= OLDEST_JAVA) return java;
    found = `found Java ${version} at ${java}`;
  }
  throw new NoJavaError(`changelog-ls needs Java ${OLDEST_JAVA} or newer, but ${found}. ${advice}`);
}

/** Undefined if `java` does not run. */
async function majorVersion(java: string): Promise<number | undefined> {
  try {
    const { stderr } = await promisify(execFile)(java, ["-version"], { timeout: 60_000 });
    // Up to Java 8 the major version comes second, as in "1.8.0".
    const major = /version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    return major === undefined ? undefined : Number(major);
  } catch {
    return undefined;
  }
}

/** Unpacking a .vsix can lose execute bits. */
async function makeExecutable(file: string): Promise<void> {
  try {
    await access(file, constants.X_OK).catch(() => chmod(file, 0o755));
  } catch {
    // The file is missing or its folder is read-only. Another Java is then looked for.
  }
}
