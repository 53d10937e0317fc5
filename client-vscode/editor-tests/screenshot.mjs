// Retakes docs/screenshot.png from the built extension.
import { DEMO, lineOf } from "./support/demo.mjs";
import { builtPackage, checkout, Sandbox, thisPlatform } from "./support/sandbox.mjs";
import { PROBLEMS, SUGGESTION, VsCode } from "./support/vscode.mjs";

const sandbox = new Sandbox();
const code = new VsCode(sandbox);
try {
  code.install(builtPackage(thisPlatform, "vsix"));
  await code.start(DEMO, {
    settings: {
      "workbench.colorTheme": "Dark Modern",
      "workbench.activityBar.location": "hidden",
      "breadcrumbs.enabled": false,
      "editor.minimap.enabled": false,
      "editor.fontSize": 13,
    },
    screen: { viewport: { width: 1320, height: 700 }, deviceScaleFactor: 1.5 },
  });
  await code.run("View: Toggle Primary Side Bar Visibility");
  await code.run("View: Focus Problems");
  await code.shows(PROBLEMS, /duplicate-entry/);
  await code.open(DEMO);
  await code.goTo(lineOf("🚀"));
  await code.type(" [SIG Sc");
  await code.shows(SUGGESTION, /Scalability/);
  await code.page.screenshot({ path: `${checkout}/docs/screenshot.png` });
} finally {
  await code.close();
  sandbox.remove();
}
