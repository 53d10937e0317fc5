import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, test } from "node:test";
import { DEMO, lineOf, original, saved, withSuffix } from "./support/demo.mjs";
import { repeatUntil } from "./support/eventually.mjs";
import { checkout, installed, Sandbox, thisPlatform } from "./support/sandbox.mjs";
import { Terminal } from "./support/terminal.mjs";

/** The set-up that the docs give in a code block of this language. */
function documented(language) {
  const docs = fs.readFileSync(`${checkout}/docs/editors.md`, "utf8");
  return new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(docs)[1];
}

const neovim = {
  name: "Neovim",
  setUp(sandbox) {
    sandbox.write(`${sandbox.env.HOME}/.config/nvim/init.lua`, documented("lua"));
    return [`${installed("nvim")}/bin/nvim`, "-n", DEMO];
  },
  showDiagnostic: (terminal, line) => terminal.type(`:${line}\r:lua vim.diagnostic.open_float()\r`),
  append: (terminal, line, text) => terminal.type(`:${line}\rA${text}`),
  async complete(terminal) {
    await repeatUntil(
      () => terminal.press("C-x", "C-o"),
      () => terminal.assertShows(/Scheduling/),
    );
    terminal.press("C-y", "C-\\", "C-n");
  },
  save: (terminal) => terminal.type(":write\r"),
  open: (terminal, file) => terminal.type(`:edit! ${file}\r`),
};

const helix = {
  name: "Helix",
  setUp(sandbox) {
    sandbox.write(`${sandbox.env.HOME}/.config/helix/languages.toml`, documented("toml"));
    return [`${installed("helix")}/bin/hx`, DEMO];
  },
  showDiagnostic: (terminal, line) => terminal.type(`:${line}\r]d`),
  append: (terminal, line, text) => terminal.type(`:${line}\rA${text}`),
  async complete(terminal) {
    await repeatUntil(
      () => terminal.press("C-x"),
      () => terminal.assertShows(/Scheduling/),
    );
    terminal.press("Tab", "Enter", "Escape");
    // A key that came together with Escape would be read as an Alt chord.
    await terminal.shows(/ NOR /);
  },
  save: (terminal) => terminal.type(":write\r"),
  open: (terminal, file) => terminal.type(`:open ${file}\r`),
};

const emacs = {
  name: "Emacs with Eglot",
  setUp(sandbox) {
    const prelude = `
      (setq inhibit-startup-screen t native-comp-jit-compilation nil native-comp-enable-subr-trampolines nil)
      (define-derived-mode markdown-mode text-mode "Markdown")
      (add-to-list 'auto-mode-alist '("\\\\.md\\\\'" . markdown-mode))`;
    sandbox.write(`${sandbox.env.HOME}/.emacs.d/early-init.el`, prelude);
    sandbox.write(`${sandbox.env.HOME}/.emacs.d/init.el`, documented("elisp"));
    return [`${installed("emacs")}/bin/emacs`, "-nw", DEMO];
  },
  showDiagnostic: (terminal, line) =>
    terminal.type(`\x1bgg${line}\r\x1bxflymake-goto-next-error\r`),
  append: (terminal, line, text) => terminal.type(`\x1bgg${line}\r\x05${text}`),
  complete: (terminal) =>
    repeatUntil(
      () => terminal.press("C-M-i"),
      () => terminal.assertShows(/SIG Scheduling\]/),
    ),
  // Marks the buffer as modified first: Emacs does not save one that is not.
  save: (terminal) => terminal.press("C-u", "M-~", "C-x", "C-s"),
  open: (terminal, file) => terminal.type(`\x18\x06${file}\r`),
};

for (const editor of [neovim, helix, emacs]) {
  // One sitting: each test goes on from the one before.
  describe(`${editor.name}, with the documented set-up and no Java`, () => {
    const sandbox = new Sandbox();
    let terminal;

    function savesAs(text) {
      return repeatUntil(
        () => editor.save(terminal),
        () => assert.equal(sandbox.read(DEMO), text),
      );
    }

    before(async () => {
      sandbox.installArchive(thisPlatform);
      terminal = new Terminal(sandbox, editor.setUp(sandbox));
      await terminal.shows(/# v1\.4\.1/);
    });

    after(() => {
      terminal?.close();
      sandbox.remove();
    });

    test("shows a diagnostic on a line with emoji", () =>
      repeatUntil(
        () => editor.showDiagnostic(terminal, lineOf("🎉")),
        () => terminal.assertShows(/SIG CLI and Node/),
      ));

    test("fixes that line on save", () => savesAs(saved(original)));

    test("completes a SIG on a line with emoji", async () => {
      editor.append(terminal, lineOf("🚀"), " [SIG Sched]");
      terminal.press("Left");
      await editor.complete(terminal);
      await savesAs(withSuffix(saved(original), " [SIG Scheduling]"));
    });

    test("checks a release-notes map", async () => {
      const map = "release-notes/maps/pr-7-map.yaml";
      sandbox.write(map, "pr: 7\nreleasenote:\n  text: Fixed a leak.\n  sigs: [ndoe]\n");
      editor.open(terminal, map);
      await terminal.shows(/ndoe/);
      await repeatUntil(
        () => editor.showDiagnostic(terminal, 4),
        () => terminal.assertShows(/Did you mean node/),
      );
    });
  });
}
