import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate } from "@octokit/graphql-schema";

// A test of the server keeps this file equal to the query that it sends.
const query = readFileSync(new URL("sample-query.graphql", import.meta.url), "utf8");

test("the query fits GitHub's schema", () => {
  assert.deepEqual(validate(query), []);
});

test("a wrong field would be noticed", () => {
  assert.equal(validate(query.replace("mergedAt", "mergedOn")).length, 1);
});
