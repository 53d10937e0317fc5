// Builds the universal .vsix and this platform's. Maven passes the version and the platform.
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";

const [version, platform] = process.argv.slice(2);
const serverHome = "../server/distribution/target/changelog-ls";
const schema = "../server/src/main/resources/changelog-ls.schema.json";
const staged = "target/extension";

function stage(from, to = path.basename(from)) {
  fs.cpSync(from, path.join(staged, to), { recursive: true, dereference: true });
}

function readJson(file) {
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/**
 * The licence of every npm package that may have code in the bundle. Its inputs do not name them
 * all: minimatch comes with its dependencies already built in.
 */
function bundledLicences(inputs) {
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  for (const [folder, { dev }] of Object.entries(readJson("package-lock.json").packages)) {
    if (folder && !dev) folders.push(folder);
  }
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version } = readJson(path.join(folder, "package.json"));
    const licence = fs.readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const text = fs.readFileSync(path.join(folder, licence), "utf8").trim();
    return `\n## ${name} ${version}\n\n\`\`\`text\n${text}\n\`\`\`\n`;
  });
}

function pack(target) {
  return createVSIX({
    cwd: staged,
    packagePath: path.resolve(`../target/changelog-ls-${version}-${target ?? "universal"}.vsix`),
    target,
    dependencies: false,
    allowMissingRepository: true,
  });
}

fs.rmSync(staged, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: staged,
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

const manifest = { ...readJson("package.json"), version, files: ["**"] };
for (const key of ["scripts", "prettier", "dependencies", "devDependencies"]) delete manifest[key];
// So that settings.json completes and explains the rules' names.
manifest.contributes.configuration.properties["changelogLs.rules"].properties =
  readJson(schema).properties.rules.properties;
fs.writeFileSync(`${staged}/package.json`, JSON.stringify(manifest, null, 2));

stage(schema);
stage("README.md");
stage("../LICENSE");
stage("../docs/THIRD-PARTY-NOTICES.md");
fs.appendFileSync(
  `${staged}/THIRD-PARTY-NOTICES.md`,
  bundledLicences(Object.keys(metafile.inputs)).join(""),
);
stage(`${serverHome}/lib`, "server/lib");
await pack();

stage(`${serverHome}/runtime`, "server/runtime");
await pack(platform);
