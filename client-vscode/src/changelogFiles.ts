import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

// The server's ChangelogNames has the same list. These are matched without the extension.
const CHANGELOG_NAME =
  /changelog|release[-_ ]?notes|^(change[-_ ]log|changes|history|news|releases?|rel[-_ ]?notes)$/i;
const CHANGELOG_FOLDER = /^changelogs?$/i;

/**
 * Whether a Markdown file is worth starting Java for. The server has the last word, so any
 * `include` is enough: its globs are not matched here.
 */
export function mayBeChangelog(file: string, editorIncludes: readonly string[]): boolean {
  return hasChangelogName(file) || editorIncludes.length > 0 || configIncludes(path.dirname(file));
}

function hasChangelogName(file: string): boolean {
  const name = path.parse(file).name;
  return (
    CHANGELOG_NAME.test(name) ||
    (CHANGELOG_FOLDER.test(path.basename(path.dirname(file))) && name.toLowerCase() !== "readme")
  );
}

function configIncludes(folder: string): boolean {
  const config = path.join(folder, ".changelog-ls.json");
  if (!existsSync(config)) {
    const parent = path.dirname(folder);
    return parent !== folder && configIncludes(parent);
  }
  try {
    // Searched, not parsed: a file with a mistake needs the server, which reports it.
    return readFileSync(config, "utf8").includes('"include"');
  } catch {
    return false;
  }
}
