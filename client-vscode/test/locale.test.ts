import assert from "node:assert/strict";
import { test } from "node:test";
import { withUtf8Locale } from "../src/locale";

const posix = { skip: process.platform === "win32" };

test("an ASCII locale, or none, becomes UTF-8", posix, () => {
  for (const env of [{}, { LANG: "" }, { LANG: "POSIX" }, { LANG: "de_DE.UTF-8", LC_ALL: "C" }]) {
    assert.deepEqual(withUtf8Locale(env, false), { ...env, LC_ALL: "C.UTF-8" });
  }
});

test("a named locale is kept only on a machine without C.UTF-8", posix, () => {
  const env = { LANG: "de_DE.UTF-8" };
  assert.deepEqual(withUtf8Locale(env, false), env);
  assert.equal(withUtf8Locale(env, true).LC_ALL, "C.UTF-8");
});
