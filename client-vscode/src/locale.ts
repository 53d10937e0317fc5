import { existsSync } from "node:fs";

const UTF8_LOCALE_FOLDERS = ["/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8"];

/**
 * Without a UTF-8 locale, Java cannot open a file whose name is not ASCII. This repairs `env` as
 * the launcher does. The locale that LANG names is often not installed, as in containers, so
 * C.UTF-8 is used wherever the machine has it.
 */
export function withUtf8Locale(
  env: NodeJS.ProcessEnv,
  hasUtf8Locale = UTF8_LOCALE_FOLDERS.some((folder) => existsSync(folder)),
): NodeJS.ProcessEnv {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean) ?? "C";
  const repair = hasUtf8Locale || locale === "C" || locale === "POSIX";
  return repair && process.platform !== "win32" ? { ...env, LC_ALL: "C.UTF-8" } : env;
}
