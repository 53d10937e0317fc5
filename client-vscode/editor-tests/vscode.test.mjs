import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, test } from "node:test";
import { DEMO, lineOf, original, replaced, saved, withSuffix } from "./support/demo.mjs";
import { eventually, repeatUntil } from "./support/eventually.mjs";
import { builtPackage, javaHome, Sandbox, thisPlatform } from "./support/sandbox.mjs";
import { EDITOR_TEXT, PROBLEMS, SUGGESTION, VsCode } from "./support/vscode.mjs";

// One sitting: each test goes on from the one before.
describe("VS Code, with this platform's package and no Java", () => {
  const sandbox = new Sandbox("my prøject");
  const code = new VsCode(sandbox);
  let expected = original;

  function bundledJava() {
    const files = fs.readdirSync(code.extensions, { recursive: true });
    return `${code.extensions}/${files.find((file) => file.endsWith("/bin/java"))}`;
  }

  function savesAs(file, text) {
    return code.saveUntil(() => assert.equal(sandbox.read(file), text));
  }

  /** Adds a last line, so that the save can be seen on disk, and expects no other change. */
  async function savesUnfixed(file) {
    const text = sandbox.read(file);
    await code.open(file);
    await repeatUntil(
      async () => {
        for (const key of ["Control+End", "Enter", "Control+s"]) await code.press(key);
      },
      () => assert.match(sandbox.read(file), /\n\n$/),
    );
    assert.equal(sandbox.read(file).trimEnd(), text.trimEnd());
  }

  async function completes(typed, offered) {
    let toErase = 0;
    await repeatUntil(
      async () => {
        for (; toErase > 0; toErase--) await code.press("Backspace");
        await code.type(typed);
        toErase = typed.length;
      },
      () => code.assertShows(SUGGESTION, offered),
    );
    await code.press("Tab");
  }

  before(async () => {
    // As in a container, where Java by itself cannot open a folder whose name is not ASCII.
    delete sandbox.env.LANG;
    code.install(builtPackage(thisPlatform, "vsix"));
    // Some installers drop the execute bits.
    fs.chmodSync(bundledJava(), 0o644);
    await code.start("README.md");
  });

  after(async () => {
    await code.close();
    sandbox.remove();
  });

  test("starts no Java for a README", async () => {
    // The log is there once the extension is active.
    const log = code.page.locator('.monaco-editor[data-uri^="output:changelog-ls"]');
    await repeatUntil(
      () => code.run("Changelog: Show Log"),
      async () => assert.ok(await log.isVisible()),
    );
    assert.deepEqual(sandbox.servers(), []);
  });

  test("lists a changelog's faults in Problems", async () => {
    await code.run("View: Focus Problems");
    await code.open(DEMO);
    await code.shows(PROBLEMS, /changelog-ls duplicate-entry \[Ln 15,/);
    await code.shows(PROBLEMS, /changelog-ls reference-mismatch \[Ln 13,/);
    assert.match(sandbox.servers()[0].command, /server\/runtime\/bin\/java /);
  });

  test("fixes the newest release on save", async () => {
    expected = saved(expected);
    await savesAs(DEMO, expected);
  });

  test("completes a handle and a SIG while typing", async () => {
    await code.goTo(lineOf("🚀"));
    await code.type(" [SIG");
    await completes(" Sched", /Scheduling/);
    expected = withSuffix(expected, " [SIG Scheduling]");
    await savesAs(DEMO, expected);

    await code.goTo(lineOf("🚀"), 5);
    await code.type(" With ");
    await completes("@eds", /edsger-d/);
    expected = replaced(expected, "🚀", "🚀 With [@edsger-d](https://github.com/edsger-d)");
    await savesAs(DEMO, expected);
  });

  test("applies a quick fix", async () => {
    const line = lineOf("Netwrok");
    await code.goTo(line, original.split("\n")[line - 1].indexOf("Netwrok") + 2);
    await code.pickAction("Network");
    await code.shows(EDITOR_TEXT, /SIG Network/);
    expected = replaced(expected, "Netwrok", "Network");
    await savesAs(DEMO, expected);
  });

  test("fixes old releases on command", async () => {
    await repeatUntil(
      () => code.run("Changelog: Fix All Safe Problems"),
      () => code.assertShows(EDITOR_TEXT, /SIG Apps and Storage/),
    );
    await savesAs(DEMO, replaced(expected, "Storage and Apps", "Apps and Storage"));
  });

  test("shows the server's state", async () => {
    await repeatUntil(
      () => code.page.locator("#status\\.languageStatus").hover(),
      () => code.assertShows(".hover-language-status", /changelog-ls.*running/),
    );
  });

  test("leaves a README alone", async () => {
    await savesUnfixed("README.md");
    assert.doesNotMatch((await code.texts(PROBLEMS)).join(), /README/);
  });

  test("follows a change of settings", async () => {
    code.configure({
      "changelogLs.fixOnSave": "off",
      "changelogLs.rules": { "reference-mismatch": "off" },
    });
    await code.open("CHANGELOG.md");
    await eventually(async () => {
      const problems = (await code.texts(PROBLEMS)).join();
      assert.match(problems, /duplicate-entry/);
      assert.doesNotMatch(problems, /reference-mismatch/);
    });
    await savesUnfixed("CHANGELOG.md");
  });

  test("restarts on command", async () => {
    const [old] = sandbox.servers();
    await code.run("Changelog: Restart Server");
    await eventually(() => {
      assert.deepEqual(
        sandbox.servers().map(({ pid }) => pid === old.pid),
        [false],
      );
    });
    await code.shows(PROBLEMS, /duplicate-entry/);
  });

  test("reads .changelog-ls.json in a non-ASCII folder without LANG", async () => {
    sandbox.write(".changelog-ls.json", '{ "rules": { "reference-mismatch": "warning" } }');
    await code.open(DEMO);
    await code.shows(PROBLEMS, /reference-mismatch/);
  });

  test("takes another Java when its own cannot run", async () => {
    const java = bundledJava();
    fs.rmSync(java);
    sandbox.write(java, "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    sandbox.putOnPath(`${javaHome()}/bin/java`);
    await code.run("Changelog: Restart Server");
    await eventually(() => {
      const commands = sandbox.servers().map(({ command }) => command);
      assert.match(commands.join(), new RegExp(`${sandbox.env.PATH}/java `));
    });
    await code.shows(PROBLEMS, /duplicate-entry/);
  });

  test("checks .changelog-ls.json against its schema", async () => {
    sandbox.write(".changelog-ls.json", '{ "fixOnSave": "sometimes" }');
    await code.open(".changelog-ls.json");
    await code.shows(PROBLEMS, /Value is not accepted\. Valid values: .*"active"/);
  });
});
