import assert from "node:assert/strict";
import fs from "node:fs";
import { checkout } from "./sandbox.mjs";

/** The Kubernetes-style changelog of the test workspace. */
export const DEMO = "CHANGELOG-1.4.md";
export const original = fs.readFileSync(`${checkout}/test-workspace/${DEMO}`, "utf8");

const lines = original.split("\n");
const duplicate = lines.find((line) => line.includes("a leak of watches"));

/** The line, counted from 1, on which `text` first appears. */
export function lineOf(text) {
  return lines.findIndex((line) => line.includes(text)) + 1;
}

export function replaced(text, from, to) {
  assert.ok(text.includes(from), `${from} is not in the text`);
  return text.replace(from, to);
}

/** What saving makes of `text`: the newest release is fixed, and the older one is not. */
export function saved(text) {
  const tidied = replaced(text, "[SIG node, CLI]", "[SIG CLI and Node]");
  return replaced(tidied, `\n${duplicate}\n\n`, "\n\n");
}

/** `text` with `suffix` at the end of the entry that has a rocket and no SIG list. */
export function withSuffix(text, suffix) {
  const rocket = lines[lineOf("🚀") - 1];
  return replaced(text, rocket, rocket + suffix);
}
