import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "client-test-"));
process.on("exit", () => fs.rmSync(root, { recursive: true }));

export function temporaryFolder(): string {
  return fs.mkdtempSync(path.join(root, "folder "));
}

export function writeFile(folder: string, name: string, text: string): string {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}
