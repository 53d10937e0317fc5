import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { replaced } from "./support/demo.mjs";
import { eventually } from "./support/eventually.mjs";
import { builtPackage, Sandbox, thisPlatform } from "./support/sandbox.mjs";
import { EDITOR_TEXT, NOTIFICATIONS, PROBLEMS, SUGGESTION, VsCode } from "./support/vscode.mjs";

const REPOSITORY = "https://github.com/example-org/orchard";

function credit(number, login) {
  return `([#${number}](${REPOSITORY}/pull/${number}), [@${login}](https://github.com/${login}))`;
}

const NOTES = "CHANGELOG-1.5.md";
const notes = `# v1.5.1

## Changes by Kind

### Feature

- Added \`orchard graft\`. ${credit(512, "ada-l")} [SIG CLI]

# v1.5.0

## Changes by Kind

### Feature

- Added seasonal quotas. ${credit(498, "grace-h")} [SIG Apps]
- Added frost alerts. ${credit(499, "alan-t")} [SIG Netwrok]
`;

const PENDING = "CHANGELOG.md";
const pending = `# Changelog

## Unreleased

## 0.2.0

### Added

- A dark theme ${credit(42, "ada-l")}
`;

// One sitting: each test goes on from the one before.
describe("Typing and saving in VS Code, with its default settings", () => {
  const sandbox = new Sandbox();
  const code = new VsCode(sandbox);

  function savesAs(file, text) {
    return code.saveUntil(() => assert.equal(sandbox.read(file), text));
  }

  /** Changes a file behind the editor's back, as a pull does. `sign` is in the new text only. */
  async function arrivesFromDisk(file, text, sign) {
    sandbox.write(file, text);
    await code.open(file);
    await code.run("File: Revert File");
    await code.shows(EDITOR_TEXT, sign);
  }

  async function accepts(typed, offered, key = "Enter") {
    await code.type(typed);
    await code.shows(SUGGESTION, offered);
    await code.press(key);
  }

  before(async () => {
    sandbox.write(NOTES, notes);
    sandbox.write(PENDING, pending);
    sandbox.git("init", "--initial-branch=main");
    sandbox.git("remote", "add", "origin", REPOSITORY);
    sandbox.git("add", ".");
    sandbox.git("commit", "--message=A dark theme (#42)");
    sandbox.git("tag", "v0.2.0");
    code.install(builtPackage(thisPlatform, "vsix"));
    // The server is ready once it reports the faults of this file.
    await code.start("CHANGELOG-1.4.md");
    await code.run("View: Focus Problems");
    await code.shows(PROBLEMS, /duplicate-entry/);
    await code.run("View: Close All Editors");
  });

  after(async () => {
    await code.close();
    sandbox.remove();
  });

  test("a whole Kubernetes note ends as the generator writes it", async () => {
    await code.open(NOTES);
    const problemsShown = await code.record(PROBLEMS);
    await code.goTo(7);
    await code.type("\n- Fixed 2 leaks in the well-known cache. ");
    await accepts("(#138999", /^#138999\b/);
    await accepts(", @first-timer_2", /^@first-timer_2(?![\w-])/);
    await accepts(") [SIG No", /^Node/);
    await accepts(" and App", /^Apps/, "Tab");
    await code.type("]");
    const note = `- Fixed 2 leaks in the well-known cache. ${credit(138999, "first-timer_2")}`;
    await savesAs(
      NOTES,
      replaced(notes, "[SIG CLI]\n", `[SIG CLI]\n${note} [SIG Apps and Node]\n`),
    );
    // The old release's misspelt SIG shows that problems were being recorded.
    await eventually(async () => assert.match(await problemsShown(), /sig-unknown \[Ln 17,/));
    assert.doesNotMatch(await problemsShown(), /sig-unknown \[Ln 8,/);
  });

  test("saving after a reload from disk leaves the old release alone", async () => {
    const pulled = replaced(notes, "[SIG Apps]", "[SIG Storage and Apps]");
    // The newest release's fault shows that the save did apply the fixes.
    await arrivesFromDisk(NOTES, replaced(pulled, "SIG CLI", "SIG cli"), /SIG Storage and Apps/);
    await savesAs(NOTES, pulled);
  });

  test("saving keeps a line that was copied as a template, and the cursor on it", async () => {
    const other = `- Added mulching. ${credit(513, "alan-t")} [SIG Node]\n`;
    const tidy = replaced(notes, "[SIG CLI]\n", `[SIG CLI]\n${other}`);
    await arrivesFromDisk(NOTES, replaced(tidy, "SIG CLI", "SIG cli"), /mulching/);
    await code.goTo(8, "- Added ".length + 1);
    await code.run("Copy Line Down");
    await savesAs(NOTES, replaced(tidy, other, other + other));
    await code.type("deep ");
    await savesAs(NOTES, replaced(tidy, other, other + replaced(other, "mulch", "deep mulch")));
  });

  test("Enter ends the line after a heading, a number or a handle typed in full", async () => {
    await code.open(PENDING);
    await code.goTo(4);
    await code.type("\n### Fixe");
    await code.shows(SUGGESTION, /^Fixed/);
    await code.type("d\n\n- Closes #7\n- Thanks, @ada-");
    await code.shows(SUGGESTION, /^@ada-l/);
    await code.type("l");
    await code.hides(SUGGESTION);
    await code.type("\n");
    const typed = "### Fixed\n\n- Closes #7\n- Thanks, @ada-l\n";
    await savesAs(PENDING, replaced(pending, "## 0.2.0", `${typed}\n## 0.2.0`));
  });

  test("the light bulb on the pending heading adds the merged pull requests", async () => {
    for (const title of ["Add pruning (#70)", "Add grafting (#71)"]) {
      sandbox.git("commit", "--allow-empty", `--message=${title}`);
    }
    await arrivesFromDisk(PENDING, replaced(pending, "dark", "light"), /light theme/);
    await code.goTo(3);
    await code.pickAction("Add entries for 2 merged pull requests");
    await code.saveUntil(() => assert.match(sandbox.read(PENDING), /pruning.*#70.*\n.*#71/));
  });

  test("a closing bracket after an accepted credit is not doubled", async () => {
    const text = replaced(pending, "Unreleased\n", "Unreleased\n\n- Trees are pruned\n");
    await arrivesFromDisk(PENDING, text, /Trees are pruned/);
    await code.goTo(5);
    await accepts(" (#70", /^#70 Add pruning/);
    await code.type(")");
    await savesAs(PENDING, replaced(text, "pruned", `pruned ${credit(70, "tester")}`));
  });

  test("Fix All says in plain words that there is nothing to do", async () => {
    await code.run("Changelog: Fix All Safe Problems");
    await code.notifies(/This file has no problem that can be fixed safely/);
    assert.doesNotMatch((await code.texts(NOTIFICATIONS)).join(), /source\.fixAll/);
  });

  test("a new, empty settings file is no error, and does not stop the fixes", async () => {
    sandbox.write(".changelog-ls.json", "");
    await code.run("Changelog: Restart Server");
    await arrivesFromDisk(NOTES, replaced(notes, "SIG CLI", "SIG cli"), /SIG cli/);
    await savesAs(NOTES, notes);
    assert.doesNotMatch((await code.texts(PROBLEMS)).join(), /changelog-ls\.json/);
  });
});
