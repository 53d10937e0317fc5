// Packs the npm package and this platform's runtime package. Maven runs it in server/distribution,
// and passes the version and the platform.
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The same as in .github/workflows/packages.yml. */
const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"];

const [version, platform] = process.argv.slice(2);
const staged = "target/changelog-ls";
const destination = path.resolve("../../target");

function pack(manifest, files) {
  const folder = `target/npm/${manifest.name}`;
  fs.rmSync(folder, { recursive: true, force: true });
  for (const file of [...files, `${staged}/docs/THIRD-PARTY-NOTICES.md`]) copy(file, folder);
  // Without preferUnplugged, Yarn keeps a package in a zip file, where Java cannot use it.
  const whole = { ...manifest, version, preferUnplugged: true };
  fs.writeFileSync(`${folder}/package.json`, JSON.stringify(whole, null, 2));
  execSync("npm pack --loglevel=warn", {
    cwd: folder,
    env: { ...process.env, npm_config_pack_destination: destination },
  });
}

/** Follows links, which npm would leave out. Most of the runtime's licences are links. */
function copy(file, folder) {
  const target = path.join(folder, path.basename(file));
  fs.mkdirSync(folder, { recursive: true });
  if (fs.statSync(file).isDirectory()) {
    for (const name of fs.readdirSync(file)) copy(path.join(file, name), target);
  } else {
    fs.copyFileSync(file, target);
  }
}

pack(
  {
    name: "changelog-ls",
    description: "Checks and fixes changelogs, on the command line and as a language server.",
    license: "Apache-2.0",
    bin: { "changelog-ls": "changelog-ls.mjs" },
    engines: { node: ">=18" },
    optionalDependencies: Object.fromEntries(
      PLATFORMS.map((each) => [`changelog-ls-${each}`, version]),
    ),
  },
  ["npm/changelog-ls.mjs", `${staged}/lib`, `${staged}/LICENSE`, `${staged}/README.md`],
);

const [os, cpu] = platform.split("-");
pack(
  {
    name: `changelog-ls-${platform}`,
    description: `The Java runtime that changelog-ls uses on ${platform}.`,
    license: "GPL-2.0-only WITH Classpath-exception-2.0",
    os: [os],
    cpu: [cpu],
    ...(os === "linux" && { libc: ["glibc"] }),
  },
  [`${staged}/runtime`],
);
