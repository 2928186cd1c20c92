/** One story, told in order: a machine with no Python and no network goes from the .vsix to a printed sheet. */

import assert from "node:assert/strict";
import { chmod, glob, readFile, rename, rm, writeFile } from "node:fs/promises";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { SERVER, VSIX } from "../driver/codeServer.ts";
import { Form, webviewWith } from "../driver/form.ts";
import { suite } from "../driver/suite.ts";
import { eventually, shows } from "../driver/waiting.ts";

const WORDS = ["ice cream", "hot dog", "pizza", "T-bone", "crème brûlée"];
const PLATFORM = `${process.platform}-${process.arch}`;

const { workbench, test } = suite({
  fresh: true,
  files: {
    "tools/server": `#!/bin/sh\nexec '${SERVER}' "$@"\n`,
    "tools/other": "#!/bin/sh\necho other 1.0\n",
  },
});
const form = new Form(workbench);

const step = (name: string): string => `.getting-started-step[data-step-id$="#${name}"]`;

/** Presses the button of a step, which makes the walkthrough the active editor. */
async function pressInWalkthrough(name: string, button: string): Promise<void> {
  const item = workbench.page.locator(step(name));
  if ((await item.getAttribute("aria-expanded")) !== "true") await item.locator(".step-title").click();
  await item.locator(".monaco-button", { hasText: button }).click();
}

async function isTicked(name: string): Promise<void> {
  await workbench.page.locator(`${step(name)} .codicon.complete`).waitFor();
}

async function exportAs(choice: string, name: string): Promise<string> {
  const file = path.join(workbench.vscode.home, name);
  await pressInWalkthrough("print", "Export…");
  await workbench.choose(choice);
  await shows(() => workbench.fileDialog.inputValue(), file);
  await workbench.press("Enter");
  return eventually(() => readFile(file, "utf8"));
}

async function bundledProgram(): Promise<string> {
  for await (const file of glob(path.join(workbench.vscode.home, "**/extensions/*/bundled/*/boggle-lsp"))) return file;
  assert.fail("The installed extension has no server.");
}

function use(server: string): Promise<void> {
  return workbench.configureRemote({ "boggle.server.path": path.join(workbench.vscode.folder, server) });
}

/** Restarts the server, and expects one message. */
async function failsToStart(message: RegExp): Promise<void> {
  await eventually(async () => {
    await workbench.command("Notifications: Clear All Notifications");
    assert.deepEqual(await workbench.allNotifications(), []);
  });
  await workbench.command("Boggle: Restart the server");
  await shows(() => workbench.languageStatus(), message);
  await shows(() => workbench.allNotifications(), message);
  const all = await workbench.allNotifications();
  assert.equal(all.length, 1, all.join("\n"));
}

test("the .vsix is installed with no network, and its walkthrough opens", async () => {
  assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Run make test-vscode-install, which has no network.");
  await workbench.install(VSIX);
  await workbench.page.locator(step("make")).waitFor();
  await webviewWith(workbench, "svg text");
});

test("a step that needs a puzzle says so, and offers one", async () => {
  await pressInWalkthrough("print", "Export…");
  await shows(() => workbench.notifications(), /No puzzle is open/);
  await workbench.command("Notifications: Clear All Notifications");
});

test("pasted words become a puzzle, by the server inside and with no question", async () => {
  await pressInWalkthrough("make", "New puzzle…");
  await form.paste(WORDS.join("\n"));
  await form.submit();
  await workbench.page.locator(".codelens-decoration", { hasText: "✓ valid" }).first().waitFor();
  await webviewWith(workbench, ".die");
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*bundled copy/);
  // The server would warn if it had no compiled kernel.
  await shows(() => workbench.allNotifications(), []);
});

test("the walkthrough fills it again, and saves a sheet of those words", async () => {
  const faces = async (): Promise<string[]> => (await webviewWith(workbench, ".die")).locator(".face").allInnerTexts();
  const first = await faces();
  await pressInWalkthrough("change", "Fill again");
  await eventually(async () => assert.notDeepEqual(await faces(), first));

  assert.match(await exportAs("PDF to print", "word-search.pdf"), /^%PDF-/);
  const sheet = await workbench.page.context().browser()?.newPage();
  assert(sheet);
  await sheet.setContent(await exportAs("Sheet to print", "word-search-sheet.html"));
  assert.deepEqual(await sheet.locator(".bank li").allInnerTexts(), WORDS);
  await sheet.close();
  for (const name of ["make", "change", "print"]) await isTicked(name);
});

test("after a reload, the form has its words and the walkthrough stays shut", async () => {
  await workbench.page.locator(".tab", { hasText: /Walkthrough|Welcome/ }).click({ button: "middle" });
  await workbench.focusEditor();
  await workbench.press("Control+s");
  await shows(() => workbench.fileDialog.inputValue(), /\.boggle$/);
  await workbench.answerFileDialog(path.join(workbench.vscode.home, "food.boggle"));
  await shows(() => workbench.tabs(), /\*food\.boggle.*\*Board/s);
  await workbench.discardAll();
  await workbench.command("Boggle: New puzzle…");
  await form.paste("kept\nwords");
  await workbench.reload();
  await shows(() => form.words(), "kept\nwords");
  assert.deepEqual(await workbench.tabs(), [["*New puzzle"]]);
  await form.submit();
  await shows(() => workbench.lenses(), /✓ valid/);
});

test("boggle.server.path wins, and a wrong one is reported", async () => {
  await use("tools/absent");
  await shows(() => workbench.languageStatus(), /not running.*boggle\.server\.path is “.*absent”, but no such program/);
  await use("tools/other");
  await shows(() => workbench.languageStatus(), /not running.*other is not boggle-lsp/);
  await use("tools/server");
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*from settings/);
  await shows(() => workbench.lenses(), /✓ valid/);
});

test("without that setting the bundled server runs again, even if it has lost its permission to", async () => {
  await chmod(await bundledProgram(), 0o644);
  await workbench.configureRemote({});
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*bundled copy/);
});

test("a bundled server that cannot start gets one message, with the cause and the way out", async () => {
  const program = await bundledProgram();
  // A server that is still running would crash when its program goes.
  await use("tools/other");
  await shows(() => workbench.languageStatus(), /not running/);
  await rm(program);
  await workbench.configureRemote({});
  await shows(() => workbench.languageStatus(), /not running.*is missing/);
  await failsToStart(/boggle-lsp is missing.*Install the extension again/);

  // To the kernel, this is the same as a program whose C library is missing.
  await writeFile(program, "#!/no/such/loader\n", { mode: 0o755 });
  await failsToStart(/needs glibc.*boggle\.server\.path/);

  await writeFile(program, "#!/bin/sh\necho GLIBC_2.17 not found >&2\nexit 1\n");
  await failsToStart(/did not run \(GLIBC_2\.17 not found\).*boggle\.server\.path/);

  await rename(path.dirname(program), path.join(program, "../../win32-x64"));
  await failsToStart(new RegExp(`is for win32-x64, but .* Install the \\.vsix for ${PLATFORM}`));
});
