import assert from "node:assert/strict";
import { test } from "node:test";
import { authProviderFor } from "../src/authProvider";

test("github.com has its own provider", () => {
  assert.equal(authProviderFor("GitHub.com", "https://git.example.org"), "github");
});

test("the enterprise provider serves its configured host", () => {
  assert.equal(authProviderFor("git.example.org", "https://Git.Example.org/"), "github-enterprise");
});

test("no other host gets a token", () => {
  for (const uri of [
    "",
    "not a URL",
    "https://other.example.org",
    "https://git.example.org:8443",
  ]) {
    assert.equal(authProviderFor("git.example.org", uri), undefined, uri);
  }
});
