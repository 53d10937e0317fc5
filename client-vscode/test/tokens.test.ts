import assert from "node:assert/strict";
import { test } from "node:test";
import { authProviderFor, withToken } from "../src/tokens";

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

const inherited = { PATH: "/bin", GH_TOKEN: "a", github_token: "b", GITHUB_ENTERPRISE_TOKEN: "c" };
const withoutGitHub = { PATH: "/bin", GITHUB_ENTERPRISE_TOKEN: "c" };

test("github.com gets the sign-in, or else the inherited token", () => {
  for (const host of ["github.com", "https://GitHub.com/", "api.github.com"]) {
    assert.deepEqual(withToken(inherited, host, undefined), inherited, host);
    assert.equal(withToken(inherited, host, "signed-in").GH_TOKEN, "signed-in", host);
  }
});

test("no other host is given a token for github.com", () => {
  for (const host of ["git.example.org", "github.com.example.org", "acme.ghe.com", "", "a b"]) {
    assert.deepEqual(withToken(inherited, host, undefined), withoutGitHub, host);
    assert.equal(authProviderFor(host, ""), undefined, host);
  }
});

test("another host's sign-in goes into the variable that the server reads for it", () => {
  assert.deepEqual(withToken(inherited, "git.example.org", "own"), {
    ...withoutGitHub,
    GH_ENTERPRISE_TOKEN: "own",
  });
  assert.equal(withToken(inherited, "acme.ghe.com", "own").GH_ENTERPRISE_TOKEN, "own");
});
