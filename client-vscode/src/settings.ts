import { workspace } from "vscode";

export const SECTION = "changelogLs";

/** The settings that the client itself reads. package.json describes them all. */
export interface Settings {
  readonly include: readonly string[];
  readonly github: { readonly enabled: boolean; readonly host: string };
  readonly java: { readonly home: string; readonly options: readonly string[] };
}

export function readSettings(): Settings {
  return workspace.getConfiguration().get(SECTION) as Settings;
}
