import assert from "node:assert/strict";
import { puzzle, ROWS, solved } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

const PACK = "A B\nC D\n\n---\n\n? ? ?\n? . ?\n? ? ?\n\nwords:\nplanet\n";

const { workbench, test } = suite({
  files: {
    "sunday.boggle": puzzle("quite", "go", "cot, gate"),
    "typo.boggle": puzzle("cat", "dogz"),
    "comment.boggle": puzzle("goad"),
    "empty.boggle": "",
    "pack.boggle": PACK,
    "roll.boggle": puzzle("cat"),
    "next.boggle": puzzle("cat"),
    "restart.boggle": puzzle("cat"),
  },
});

test("each word has a lens with its verdict, and the board one with its totals", async () => {
  const { wordCount, score } = solved(puzzle());
  await workbench.open("sunday.boggle");
  await eventually(async () => {
    const [board, ...words] = await workbench.lenses();
    assert.match(board ?? "", new RegExp(`^4×4 · ${wordCount} words .* · ${score} pts$`));
    assert.deepEqual(words, [
      "✓ length · ✓ path · ✓ valid | ✓ dictionary | 2 pts",
      "✗ length · ✓ path · ✗ valid | ✓ dictionary",
      "COT ✓ 1 pt | GATE ✓ 1 pt",
    ]);
  });
});

test("the language status names the server and where it was found", async () => {
  await shows(() => workbench.languageStatus(), /boggle-lsp \d.*from PATH/);
});

test("the cursor on a word highlights its tiles", async () => {
  await workbench.open("sunday.boggle");
  await workbench.clickOn("quite");
  await shows(() => workbench.marked(".wordHighlight"), ["Qu", "I", "T", "E", "quite"]);
});

test("a squiggle clears after a fix", async () => {
  await workbench.open("typo.boggle");
  await shows(() => workbench.marked(".squiggly-warning"), ["dogz"]);
  await workbench.clickOn("dogz");
  await workbench.press("End", "Backspace");
  await shows(() => workbench.lines(), /^dog$/m);
  await shows(async () => (await workbench.lenses())[2], "✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt");
  await shows(() => workbench.marked(".squiggly-warning"), []);
});

test("a line can be commented out", async () => {
  await workbench.open("comment.boggle");
  await workbench.clickOn("goad");
  await workbench.press("Control+/");
  await shows(() => workbench.lines(), /^# goad$/m);
});

test("a snippet writes a blank board", async () => {
  await workbench.open("empty.boggle");
  await workbench.page.keyboard.type("5x5");
  await workbench.press("Control+Space");
  await workbench.page.locator(".suggest-widget .monaco-list-row.focused", { hasText: "5x5" }).waitFor();
  await workbench.press("Tab");
  await shows(() => workbench.lenses(), ["5×5 · 25 tiles left to fill"]);
});

test("Fill puts the listed word on the board under the cursor, and one undo takes it back", async () => {
  await workbench.open("pack.boggle");
  await workbench.clickOn("planet");
  await workbench.command("Boggle: Fill the ? tiles");
  await shows(() => workbench.lines(), /^A B\nC D\n\n---\n\n[^?]+ \. [^?]+words:/);
  await shows(async () => (await workbench.lenses()).at(-1), /^✓ length · ✓ path · ✓ valid/);
  await workbench.press("Control+z");
  await workbench.holds(PACK);
});

test("Fill says why when there is nothing to fill", async () => {
  await workbench.open("sunday.boggle");
  await workbench.command("Boggle: Fill the ? tiles");
  await shows(() => workbench.notifications(), /no \? tiles/);
});

test("Roll replaces the board and keeps the words", async () => {
  await workbench.open("roll.boggle");
  await workbench.command("Boggle: Roll a new board");
  await eventually(async () => {
    const lines = await workbench.lines();
    assert.notDeepEqual(lines.slice(0, 4), ROWS);
    assert.match(lines.join("\n"), /^((\w+ +){3}\w+\n){4}\nwords:\ncat\n$/);
  });
});

test("Roll after a last --- starts a new puzzle, and leaves the one above it", async () => {
  await workbench.open("next.boggle");
  await workbench.press("Control+End");
  await workbench.page.keyboard.type("---\n");
  await workbench.command("Boggle: Roll a new board");
  await shows(async () => (await workbench.lines()).join("\n"), /\n---\n((\w+ +){3}\w+\n?){4}$/);
  await shows(async () => (await workbench.lines()).slice(0, 4), ROWS);
});

test("the settings reach a running server", async () => {
  await workbench.open("sunday.boggle");
  await workbench.configure({ "boggle.lens.totals": false, "boggle.inlayHints.points": true });
  await shows(async () => (await workbench.lenses())[0], "4×4");
  await shows(() => workbench.lines(), /^quite\W*2 pts$/m);
  await workbench.configure({});
});

test("Restart starts another server, as the logs show", async () => {
  await workbench.open("restart.boggle");
  await workbench.command("Boggle: Restart the server");
  await workbench.command("Boggle: Show logs");
  const log = workbench.page.locator(".part.panel .view-lines");
  await shows(() => log.innerText(), /Starting\s.*boggle-lsp[^]*Starting\s.*boggle-lsp/);
  await workbench.clickOn("Qu I");
  await workbench.page.keyboard.type("X ");
  await shows(async () => (await workbench.marked(".squiggly-error")).length, 1);
});
