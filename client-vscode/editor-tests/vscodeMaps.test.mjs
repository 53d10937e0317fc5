import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { eventually, repeatUntil } from "./support/eventually.mjs";
import { builtPackage, Sandbox, thisPlatform } from "./support/sandbox.mjs";
import { PROBLEMS, SUGGESTION, VsCode } from "./support/vscode.mjs";

const DRAFT = "release-notes/release-notes-draft.md";
const NOTES = "release-notes/release-notes-draft.json";
const MAP = "release-notes/maps/pr-7-map.yaml";

function notes(text, more = {}) {
  const markdown = `${text} (#7, @ada) [SIG Node]`;
  const note = { text, markdown, author: "ada", pr_number: 7, kinds: ["bug"], sigs: ["node"] };
  return JSON.stringify({ 7: { ...note, ...more } }, null, 2);
}

// One sitting: each test goes on from the one before.
describe("VS Code, on a Kubernetes draft and its maps", () => {
  const sandbox = new Sandbox();
  const code = new VsCode(sandbox);

  function savesAll(check) {
    return repeatUntil(() => code.run("File: Save All Files"), check);
  }

  before(async () => {
    sandbox.write("maps/world.yaml", "pr: [\n");
    sandbox.write("release-notes/maps/pr-5-map.yaml", "pr: 5\nrelease-note:\n  text: Done.\n");
    sandbox.write(NOTES, notes("Fixed a leak."));
    sandbox.write(DRAFT, "### Bug or Regression\n\n- Fixed a leak. (#7, @ada) [SIG Node]\n");
    code.install(builtPackage(thisPlatform, "vsix"));
    await code.start("maps/world.yaml");
  });

  after(async () => {
    await code.close();
    sandbox.remove();
  });

  test("starts no Java for other YAML", async () => {
    // The log is there once the extension is active.
    const log = code.page.locator('.monaco-editor[data-uri^="output:changelog-ls"]');
    await repeatUntil(
      () => code.run("Changelog: Show Log"),
      async () => assert.ok(await log.isVisible()),
    );
    assert.deepEqual(sandbox.servers(), []);
  });

  test("starts for a map, and lists its faults", async () => {
    await code.run("View: Focus Problems");
    await code.open("pr-5-map.yaml");
    await code.shows(PROBLEMS, /Did you mean releasenote/);
  });

  test("saves an edited note to a new map and the JSON", async () => {
    await code.open("release-notes-draft.md");
    await code.goTo(3, "- Fixed a ".length + 1);
    await code.type("slow ");
    await code.shows(PROBLEMS, /where this entry has .*slow/);
    await code.pickAction("Save this note to its map and the JSON");
    await savesAll(() => {
      assert.equal(sandbox.read(MAP), "pr: 7\nreleasenote:\n  text: |-\n    Fixed a slow leak.\n");
      assert.equal(sandbox.read(NOTES), notes("Fixed a slow leak.", { is_mapped: true }));
    });
    await eventually(async () => assert.doesNotMatch((await code.texts(PROBLEMS)).join(), /slow/));
  });

  test("completes a SIG in the map", async () => {
    await code.open("pr-7-map.yaml");
    await code.goTo(5, 1, ".yaml");
    // This gives the same text whether or not the editor closes brackets yet.
    await code.type("  sigs: []");
    await code.press("ArrowLeft");
    await code.type("sched");
    await repeatUntil(
      () => code.press("Control+Space"),
      () => code.assertShows(SUGGESTION, /SIG Scheduling/),
    );
    await code.press("Tab");
    await savesAll(() => assert.match(sandbox.read(MAP), /leak\.\n {2}sigs: \[scheduling\]/));
  });
});
