import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { DEMO } from "./support/demo.mjs";
import { builtPackage, javaHome, Sandbox } from "./support/sandbox.mjs";
import { NOTIFICATIONS, PROBLEMS, VsCode } from "./support/vscode.mjs";

describe("VS Code, with the universal package in an untrusted workspace", () => {
  const sandbox = new Sandbox();
  const code = new VsCode(sandbox);

  before(async () => {
    const settings = {
      "changelogLs.java.home": javaHome(),
      "changelogLs.java.options": ["-Dchosen.by=repository"],
    };
    sandbox.write(".vscode/settings.json", JSON.stringify(settings));
    code.install(builtPackage("universal", "vsix"));
    await code.start(DEMO, { trusted: false });
  });

  after(async () => {
    await code.close();
    sandbox.remove();
  });

  test("says once that Java is missing, and does not take the repository's", async () => {
    await code.shows(".statusbar", /Restricted Mode/);
    await code.open("CHANGELOG.md");
    await code.notifies(/needs Java 17 or newer, but found none\. Install/);
    const messages = await code.texts(NOTIFICATIONS);
    assert.equal(messages.filter((message) => /changelog-ls/.test(message)).length, 1);
  });

  test("starts as soon as the user names a Java, without the repository's options", async () => {
    code.configure({ "changelogLs.java.home": javaHome() });
    await code.run("View: Focus Problems");
    await code.shows(PROBLEMS, /duplicate-entry/);
    assert.doesNotMatch(sandbox.servers()[0].command, /chosen\.by/);
  });

  test("says so when Java does not come up", async () => {
    code.configure({ "changelogLs.java.home": javaHome(), "changelogLs.java.options": ["-Xmxno"] });
    await code.notifies(/couldn't create connection to server/);
  });
});
