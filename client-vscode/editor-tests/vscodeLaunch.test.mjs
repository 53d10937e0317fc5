import { createVSIX } from "@vscode/vsce";
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { DEMO } from "./support/demo.mjs";
import { eventually } from "./support/eventually.mjs";
import { builtPackage, Sandbox } from "./support/sandbox.mjs";
import { VsCode } from "./support/vscode.mjs";

// One sitting: each test goes on from the one before.
describe("What VS Code hands to the server's process", () => {
  const standIns = `${import.meta.dirname}/stand-ins`;
  const sandbox = new Sandbox();
  const code = new VsCode(sandbox);
  const settings = {
    "changelogLs.java.home": `${sandbox.root}/java`,
    "changelogLs.github.enabled": true,
  };

  function lastLaunch(check) {
    return eventually(() => {
      const launches = sandbox.read(`${sandbox.env.HOME}/launches`).trim().split("\n");
      const launch = JSON.parse(launches.at(-1));
      check({
        ...launch,
        token: launch.env.GH_TOKEN,
        options: launch.params.initializationOptions,
      });
    });
  }

  before(async () => {
    Object.assign(sandbox.env, { GH_TOKEN: "for-github", GH_ENTERPRISE_TOKEN: "for-others" });
    const script = `#!/bin/sh\nexec "${process.execPath}" "${standIns}/java.mjs" "$@"\n`;
    sandbox.write(`${sandbox.root}/java/bin/java`, script, { mode: 0o755 });
    sandbox.write(".vscode/settings.json", '{ "changelogLs.github.host": "repository.invalid" }');
    const signIn = `${sandbox.root}/sign-in.vsix`;
    await createVSIX({
      cwd: `${standIns}/sign-in`,
      packagePath: signIn,
      dependencies: false,
      allowMissingRepository: true,
      skipLicense: true,
    });
    code.install(signIn);
    code.install(builtPackage("universal", "vsix"));
    await code.start(DEMO, { trusted: false, settings });
  });

  after(async () => {
    await code.close();
    sandbox.remove();
  });

  test("the settings, and that the workspace is not trusted", () =>
    lastLaunch(({ token, options }) => {
      assert.equal(token, "for-github");
      assert.equal(options.trusted, false);
      assert.equal(options.fixOnSave, "active");
    }));

  test("trust once it is granted, but still not the repository's host", async () => {
    await code.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).click();
    await code.page.getByRole("button", { name: /^Trust(,|$)/ }).click();
    await lastLaunch(({ options }) => {
      assert.equal(options.trusted, true);
      assert.deepEqual(options.github, { enabled: true, host: "github.com" });
    });
  });

  test("the token after signing in, in the environment alone", async () => {
    await code.run("Changelog: Sign In to GitHub");
    await code.page.getByRole("button", { name: "Allow" }).click();
    await lastLaunch(({ token, args, params }) => {
      assert.equal(token, "made-up-token");
      assert.ok(!JSON.stringify([args, params]).includes(token));
    });
  });

  test("no github.com token for another host", async () => {
    code.configure({ ...settings, "changelogLs.github.host": "other.invalid" });
    await lastLaunch(({ token, env, options }) => {
      assert.equal(options.github.host, "other.invalid");
      assert.equal(token, undefined);
      assert.equal(env.GH_ENTERPRISE_TOKEN, "for-others");
    });
  });
});
