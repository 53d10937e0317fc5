import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

// The server's ChangelogNames has the same list. These are matched without the extension.
const CHANGELOG_NAME =
  /changelog|release[-_ ]?notes|^(change[-_ ]log|changes|history|news|releases?|rel[-_ ]?notes)$/i;
const CHANGELOG_FOLDER = /^changelogs?$/i;

// The server's MapNames has the same rule.
const MAP_PATH = /[\\/]release-notes[\\/]maps[\\/].*\.ya?ml$/;

/**
 * The files beside a Kubernetes draft that the server is shown. It reports nothing in the JSON, but
 * has to know its unsaved text to edit it.
 */
export const NOTES_FILES = ["**/release-notes/maps/**/*.{yaml,yml}", "**/release-notes-draft.json"];

/** Whether a file is a Kubernetes release-notes map. No other YAML starts the server. */
export function isMap(file: string): boolean {
  return MAP_PATH.test(file);
}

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
