/** The New puzzle command, and the untitled document that it leaves. */

import assert from "node:assert/strict";
import path from "node:path";
import { puzzle } from "./driver/boards.ts";
import { Form, webviewWith } from "./driver/form.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

// Two columns, as a spreadsheet copies them.
const CELLS = "ice cream\tA cold treat\r\nhot dog\tIt comes in a bun\r\npizza\tSold by the slice\r\n";

const { workbench, panel, test } = suite({ files: { "sunday.boggle": puzzle("quite") } });
const form = new Form(workbench);

async function make(game: RegExp, words: string, language = "English"): Promise<void> {
  await workbench.command("Boggle: New puzzle…");
  await form.choose(game);
  await form.chooseLanguage(language);
  if (words) await form.paste(words);
  await form.submit();
  await shows(() => workbench.tabs(), /\*title: .*\*Board/s);
}

test("File > New File offers the form, which keeps its answers behind another tab", async () => {
  await workbench.discardAll();
  await workbench.command("Create: New File...");
  await workbench.choose("Word puzzle…");
  await form.choose(/^Strands$/);
  assert.equal(await form.language(), "English");
  await form.chooseLanguage("French");
  await form.submit();
  await shows(() => form.failure(), /needs words/);
  await form.paste("night sky\nmoon");
  await workbench.page.locator(".explorer-item", { hasText: "sunday.boggle" }).dblclick();
  await shows(() => workbench.tabs(), [["New puzzle", "*sunday.boggle"]]);
  await workbench.command("Boggle: New puzzle…");
  await shows(() => form.words(), "night sky\nmoon");
  assert.deepEqual([await form.chosen(), await form.language()], ["Strands", "French"]);
});

test("the words keep the letters of their language, which the next form suggests", async () => {
  await workbench.discardAll();
  await make(/^Word search$/, "niño\naño\n", "Spanish");
  await shows(() => workbench.lines(), /^language: es$[^]*Ñ/m);
  await workbench.command("Boggle: New puzzle…");
  await shows(() => form.language(), "Spanish");
});

test("a game that needs no words gets a rolled board, which does not cover the panel", async () => {
  await workbench.discardAll();
  await panel.openOn("sunday.boggle");
  await panel.find("#filter").click();
  await make(/^Big Boggle$/, "");
  await shows(() => workbench.tabs(), [["sunday.boggle", "*title: Big Boggle"], ["*Board"]]);
  await shows(() => workbench.lenses(), /^5×5/);
  await webviewWith(workbench, "#tile-24");
});

test("a list that makes no board is kept, and each of the server's messages is shown", async () => {
  await workbench.discardAll();
  await workbench.command("Notifications: Clear All Notifications");
  await make(/^Word search$/, "123\n456\n");
  await shows(() => workbench.lines(), /123[^]*456/);
  // VS Code leaves “Making the puzzle” up for 0.8 s, however quick the server is.
  await shows(() => workbench.allNotifications(), /^List the words under .*\nLeft out, .*“123” and “456”\.$/);
});

test("pasted cells become a filled puzzle beside its panel, which can be filled again, exported and saved", async () => {
  await workbench.discardAll();
  await make(/^Word search$/, CELLS);
  await shows(() => workbench.lines(), /^ice cream = A cold treat\nhot dog = It comes in a bun\npizza = /m);
  await shows(async () => (await workbench.lenses()).filter((lens) => lens.includes("✓ valid")).length, 3);

  await shows(() => panel.faces(), /^[A-Z ]+$/);
  const first = await panel.faces();
  await panel.button("Fill again").click();
  await eventually(async () => assert.notEqual(await panel.faces(), first));

  await panel.button("Export…").click();
  await workbench.choose("Sheet to print");
  await shows(() => workbench.fileDialog.inputValue(), path.join(workbench.vscode.folder, "word-search-sheet.html"));
  await workbench.press("Enter");
  await shows(() => workbench.stored("word-search-sheet.html"), /A cold treat/);

  await panel.find("#filter").click();
  await panel.pressShortcut("Control+s");
  await shows(() => workbench.fileDialog.inputValue(), /\/puzzles\/[^/]+\.boggle$/);
  await workbench.answerFileDialog(path.join(workbench.vscode.folder, "food.boggle"));
  await shows(() => workbench.stored("food.boggle"), /^hot dog = It comes in a bun$/m);
  await shows(() => panel.faces(), /^[A-Z ]+$/);
  await shows(() => workbench.tabs(), [["*food.boggle"], ["*Board"]]);
  // No empty document is left behind. VS Code would count it at once, and give it a tab a moment later.
  await workbench.page.locator(".activitybar .action-item:first-child .badge").first().waitFor({ state: "hidden" });
});
