import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { isMap, mayBeChangelog } from "../src/changelogFiles";
import { temporaryFolder, writeFile } from "./files";

test("changelog names start the server, in any letter case", () => {
  const folder = temporaryFolder();
  const changelogs = [
    "CHANGELOG-1.4.md",
    "api.Changelog.md",
    "Changes.md",
    "HISTORY.md",
    "History.markdown",
    "RELEASENOTES.md",
    "news.md",
    "RELEASE.md",
    "RELEASES.md",
    "release-notes-draft.md",
    "RELEASE_NOTES.md",
    "CHANGELOG/1.4.md",
    "changelogs/v2.md",
  ];
  const others = ["README.md", "CHANGELOG/README.md", "changelog/old/1.md", "release-process.md"];
  assert.deepEqual(
    [...changelogs, ...others].filter((name) => mayBeChangelog(path.join(folder, name), [])),
    changelogs,
  );
});

test("YAML starts it only below the maps of release notes", () => {
  const maps = ["release-notes/maps/pr-1-map.yaml", "release-notes/maps/old/1.yml"];
  const others = ["maps/world.yaml", "release-notes/1.yaml", "release-notes/maps/README.md"];
  assert.deepEqual(
    [...maps, ...others].filter((name) => isMap(path.resolve(name))),
    maps,
  );
});

test("the editor's include setting starts it for any file", () => {
  assert.ok(mayBeChangelog(path.join(temporaryFolder(), "notes.md"), ["notes.md"]));
});

test("so does an include in the nearest .changelog-ls.json", () => {
  const folder = temporaryFolder();
  writeFile(folder, ".changelog-ls.json", '{ "include": ["docs/new/*.md"] }');
  writeFile(folder, "other/.changelog-ls.json", '{ "fixOnSave": "off" }');
  assert.ok(mayBeChangelog(path.join(folder, "docs/new/1.md"), []));
  assert.ok(!mayBeChangelog(path.join(folder, "other/1.md"), []));
});
