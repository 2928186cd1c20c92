/** Filling a board again, taking the closest board, and exporting. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { FACES, puzzle } from "./driver/boards.ts";
import { SERVER } from "./driver/codeServer.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

const THEMED = `# Keep me\n${puzzle("quite", "goad")}`;
const PACK = `title: Monday\n${puzzle("goad")}\n---\n\ntitle: Tuesday\nS T R\nE A E\nD L P\n\nwords:\nplate\n`;
// Nothing proves this target out of reach, and no board meets it.
const TOO_RICH = "minWords: 3000\n\n? ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?\n\nwords:\nplanet\n";
const TWELVE = [
  "because",
  "ice cream",
  "friend",
  "well-known",
  "don't",
  "New Zealand",
  "cake",
  "cupcake",
  "people",
  "glacier",
  "school",
  "T-shirt",
];

const { workbench, panel, test } = suite({
  files: {
    "themed.boggle": THEMED,
    "twelve.boggle": "",
    "heart.boggle": "",
    "tools/no-browser": `#!/bin/sh\nBOGGLE_LSP_BROWSER=crome exec '${SERVER}' "$@"\n`,
    "rich.boggle": TOO_RICH,
    "week.boggle": PACK,
    "sunday.boggle": puzzle("quite"),
    "sunday.svg": "Mine",
    "rude.boggle": "S H\nT I\n",
    "ragged.boggle": "C A T\nD O\n",
  },
});

/** Waits for the save dialog, and checks the name that it suggests. */
async function saveDialog(name: string): Promise<void> {
  await shows(() => workbench.fileDialog.inputValue(), path.join(workbench.vscode.folder, name));
}

async function exportAs(name: string, ...choices: string[]): Promise<string> {
  await workbench.command("Boggle: Export…");
  for (const choice of choices) await workbench.choose(choice);
  await saveDialog(name);
  await workbench.press("Enter");
  await shows(() => workbench.notifications(), new RegExp(`^Saved ${name}`, "m"));
  return workbench.stored(name);
}

test("Fill again makes another board with the same words, and one undo takes it back", async () => {
  await panel.openOn("themed.boggle");
  for (const fill of [() => workbench.command("Boggle: Fill again"), () => panel.button("Fill again").click()]) {
    await shows(() => panel.faces(), FACES);
    await fill();
    await eventually(async () => assert.notEqual(await panel.faces(), FACES));
    await shows(() => workbench.lines(), /^# Keep me\n(.+\n){4}\nwords:\nquite\ngoad\n$/);
    await shows(async () => (await workbench.lenses()).filter((lens) => lens.includes("✓ valid")).length, 2);
    await panel.pressShortcut("Control+z");
    await workbench.holds(THEMED);
  }
  // The next test must not open its file while the keyboard is on its way back.
  await shows(() => panel.focused(), "refill");
});

test("when time runs out, the closest board is offered, and is written only if it is taken", async () => {
  await workbench.open("rich.boggle");
  await workbench.command("Boggle: Fill the ? tiles");
  await shows(() => workbench.notifications(), /time limit .* minWords is 3000/);
  await workbench.holds(TOO_RICH);
  await workbench.answer("Use the closest board");
  await shows(() => workbench.lines(), /^minWords: 3000\n\n([^?\n]+\n){4}\nwords:\nplanet\n$/);
  await shows(() => workbench.marked(".squiggly-warning"), /3000/);
});

test("a sheet holds the whole pack or one puzzle, with its key or without", async () => {
  await workbench.open("week.boggle");
  await workbench.clickOn("plate");
  const whole = await exportAs("week-sheet.html", "Sheet to print", "All 2 puzzles");
  assert.match(whole, /Monday[^]*Tuesday[^]*PLATE/i);
  const one = await exportAs("week-2-sheet-no-key.html", "Sheet without the key", "Only puzzle 2");
  assert.match(one, /Tuesday/);
  assert.doesNotMatch(one, /Monday|PLEATED|STALE/i);
});

test("a list of twelve that is typed key by key becomes a sheet of those twelve, as typed", async () => {
  const typed = `rules: word-find\n\nwords:\n${TWELVE.join("\n")}\n`;
  await panel.openOn("twelve.boggle");
  await workbench.type(typed);
  await workbench.save();
  await shows(() => workbench.stored("twelve.boggle"), typed);
  await panel.button("Make a board for the words").click();
  await shows(async () => (await workbench.lenses())[0], /^\d+×\d+/);
  await workbench.focusEditor();
  await workbench.save();
  await shows(() => workbench.stored("twelve.boggle"), new RegExp(`\nwords:\n${TWELVE.join("\n")}\n`));

  const sheet = await workbench.page.context().browser()?.newPage();
  assert(sheet);
  await sheet.setContent(await exportAs("twelve-sheet.html", "Sheet to print"));
  const bank = await sheet.locator(".bank li").allInnerTexts();
  await sheet.close();
  assert.deepEqual(bank, TWELVE);
});

test("a PDF is saved byte for byte on the chosen paper, and a remote window downloads it", async () => {
  await workbench.configure({ "boggle.export.paper": "letter" });
  await workbench.open("week.boggle");
  await workbench.command("Notifications: Clear All Notifications");
  await exportAs("week-no-key.pdf", "PDF without the key", "All 2 puzzles");
  const saved = await readFile(path.join(workbench.vscode.folder, "week-no-key.pdf"), "latin1");
  assert.deepEqual(saved.match(/MediaBox .*/g), Array(2).fill("MediaBox [0 0 612 792]"));
  assert(saved.startsWith("xref", Number(/startxref\s+(\d+)/.exec(saved)?.[1])));

  // Without the folder picker, which Playwright cannot answer, the browser downloads as usual.
  await workbench.page.evaluate(() => Reflect.deleteProperty(window, "showDirectoryPicker"));
  const download = workbench.page.waitForEvent("download");
  await workbench.answer("Download");
  assert.equal(await readFile(await (await download).path(), "latin1"), saved);
  await workbench.configure({});
});

test("a list with a shape and a message, typed key by key, becomes a heart and then a PDF", async () => {
  const typed = `rules: word-find\nshape: heart\nmessage: Well done!\n\nwords:\n${TWELVE.slice(0, 6).join("\n")}\n`;
  await panel.openOn("sunday.boggle");
  await workbench.open("heart.boggle");
  await workbench.type(typed);
  await workbench.holds(typed);
  await panel.button("Make a board for the words").click();
  await shows(() => panel.faces(), /W.*E.*L.*L.*D.*O.*N.*E/s);
  for (const unseen of ["#tray", ".die.block >> nth=0"])
    assert.equal(await panel.find(unseen).evaluate((part) => getComputedStyle(part).boxShadow), "none");
  await panel.button("Export…").click();
  await workbench.choose("PDF to print");
  await saveDialog("heart.pdf");
  await workbench.press("Enter");
  await shows(() => workbench.stored("heart.pdf"), /^%PDF-/);
});

test("a file that exists is replaced only after a question", async () => {
  await workbench.open("sunday.boggle");
  await workbench.command("Boggle: Export…");
  await workbench.choose("Picture of the board");
  await saveDialog("sunday.svg");
  await workbench.press("Enter");
  await workbench.page.locator(".quick-input-widget", { hasText: "already exists" }).waitFor();
  assert.equal(await workbench.stored("sunday.svg"), "Mine");
  await workbench.press("Enter");
  await shows(() => workbench.stored("sunday.svg"), /<svg/);
});

test("a picture can show the path of the word under the cursor", async () => {
  await workbench.open("sunday.boggle");
  await workbench.clickOn("quite");
  assert.match(await exportAs("sunday-quite.svg", "Picture with the path of QUITE"), /<svg[^]*QUITE/);
});

test("a puzzle that cannot be exported says why", async () => {
  await workbench.open("ragged.boggle");
  await workbench.command("Boggle: Export…");
  await workbench.choose("Sheet to print");
  await shows(() => workbench.notifications(), /2 tiles/);
});

test("the server's remarks are shown, and the saved page opens", async () => {
  await workbench.open("rude.boggle");
  await workbench.command("Notifications: Clear All Notifications");
  await exportAs("rude-play.html", "Page to play");
  await shows(() => workbench.notifications(), /^Saved rude-play\.html\. .*rude/);
  await workbench.answer("Open");
  const tab = workbench.page.locator("iframe.webview").last().contentFrame().frameLocator("#active-frame");
  await tab.frameLocator("iframe").locator("svg text", { hasText: "H" }).first().waitFor();
  await workbench.page.locator(".tab", { hasText: "rude-play.html" }).click({ button: "middle" });
});

test("without a browser, a PDF's failure gives the way out", async () => {
  await workbench.open("sunday.boggle");
  await workbench.configure({ "boggle.server.path": "./tools/no-browser" });
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*from settings/);
  await workbench.command("Boggle: Export…");
  await workbench.choose("PDF to print");
  await shows(() => workbench.allNotifications(), /crome, which is no program.*export the sheet as HTML/);
  await workbench.configure({});
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*PATH/);
});
