/** One story, told in order: a machine with no server and no C compiler gets the bundled one. */

import assert from "node:assert/strict";
import { glob, rm } from "node:fs/promises";
import path from "node:path";
import { puzzle } from "../driver/boards.ts";
import { ROOT } from "../driver/codeServer.ts";
import { suite } from "../driver/suite.ts";
import { eventually, shows } from "../driver/waiting.ts";

const INSTALL_MS = 600_000;

const { workbench, test } = suite({
  serverOnPath: false,
  settings: { "boggle.server.python": "./tools/old-python" },
  environment: { CC: "no-such-compiler" },
  files: {
    "sunday.boggle": `# A note\ntitle: No # here\n${puzzle("quite")}`,
    "record.boggle": '{"title": "No # here", "minLetters": 4}',
    "tools/old-python": "#!/bin/sh\necho Python 3.9.2\n",
    "tools/no-venv":
      '#!/bin/sh\n[ "$1" = --version ] && exec echo Python 3.12.0\necho No module named venv >&2\nexit 1\n',
    "tools/other": "#!/bin/sh\necho other 1.0\n",
  },
});

/** Monaco gives each colour of the theme a class. */
async function colours(...texts: string[]): Promise<(string | null)[]> {
  const tokens = workbench.editor.locator(".view-line > span > span");
  return Promise.all(texts.map((text) => tokens.filter({ hasText: text }).first().getAttribute("class")));
}

/** Accepts the offer to install, and waits for the server that comes of it. */
async function install(): Promise<void> {
  await workbench.answer("Install");
  await shows(() => workbench.notifications(), /Installing boggle-lsp: /);
  // A notification goes by itself, so the one that ends the wait is the one that is judged.
  const outcome = await eventually(async () => {
    const shown = (await workbench.notifications()).join();
    assert.match(shown, /Installed boggle-lsp|was not installed/);
    return shown;
  }, INSTALL_MS);
  assert.match(outcome, /Installed boggle-lsp \d/);
  await shows(() => workbench.lenses(), /✓ valid \| ✓ dictionary \| 2 pts/);
}

async function noticesOfFallback(): Promise<string[]> {
  return (await workbench.allNotifications()).filter((text) => /fallback|kernel/i.test(text));
}

test("with no server, it offers its own", async () => {
  await shows(() => workbench.notifications(), /server was not found\. Install the copy/);
  await shows(() => workbench.languageStatus(), /boggle-lsp is not installed/);
});

test("a Python that is too old is named, with the way out", async () => {
  await workbench.answer("Install");
  await shows(() => workbench.notifications(), /3\.11 or later is needed, but .* is Python 3\.9\.2.*server\.python/);
});

test("the grammar alone colours both forms", async () => {
  await eventually(async () => {
    const seen = await colours("# A note", "title", "No # here", "Qu", "words:");
    assert.equal(new Set(seen).size, seen.length);
  });
  await workbench.open("record.boggle");
  await eventually(async () => {
    const seen = await colours('"title"', '"No # here"', "4");
    assert.equal(new Set(seen).size, seen.length);
  });
  await workbench.open("sunday.boggle");
});

test("a server setting that is wrong is reported", async () => {
  await workbench.configureRemote({ "boggle.server.path": "./tools/absent" });
  await shows(() => workbench.notifications(), /boggle\.server\.path is “\.\/tools\/absent”, but no such program/);
  await workbench.configureRemote({
    "boggle.server.path": "./tools/other",
    "boggle.server.python": "./tools/no-venv",
  });
  await shows(() => workbench.notifications(), /other is not boggle-lsp/);
  await shows(() => workbench.languageStatus(), /boggle-lsp is not running/);
});

test("an install that fails says why, and what to do", async () => {
  await workbench.command("Boggle: Install the bundled server");
  await shows(() => workbench.notifications(), /No module named venv.*python3-venv/);
});

test("the bundled server is installed from a wheel, with progress, and has its kernel", async () => {
  await workbench.command("Notifications: Clear All Notifications");
  await workbench.configureRemote({ "boggle.server.python": path.join(ROOT, ".venv/bin/python") });
  await install();
  await shows(() => workbench.languageStatus(), /compiled kernel.*bundled copy/);
  assert.deepEqual(await noticesOfFallback(), []);
});

test("the next window uses the installed copy without asking", async () => {
  await workbench.reload();
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*bundled copy/);
  assert.deepEqual(await workbench.notifications(), []);
});

test("a change to the bundled wheels outdates the installed copy", async () => {
  const machine = process.arch === "arm64" ? "aarch64" : "x86_64";
  const pattern = path.join(workbench.vscode.home, `**/extensions/*/bundled/*linux*_${machine}.whl`);
  const fitting: string[] = [];
  for await (const wheel of glob(pattern)) fitting.push(wheel);
  assert.equal(fitting.length, 1);
  for (const wheel of fitting) await rm(wheel);
  await workbench.command("Boggle: Restart the server");
  await shows(() => workbench.notifications(), /server was not found\. Install the copy/);
});

test("where no wheel fits, the source is installed, and the fallback is told once", async () => {
  await install();
  await shows(() => workbench.languageStatus(), /Python fallback.*bundled copy/);
  await workbench.open("record.boggle");
  await shows(async () => (await noticesOfFallback()).length, 1);
});
