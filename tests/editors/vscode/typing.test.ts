/** Files typed one key at a time, with the default settings, hold exactly what was typed. */

import assert from "node:assert/strict";
import { puzzle } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { shows } from "./driver/waiting.ts";

const SCORES = "✓ length · ✓ path · ✓ valid | ✓ dictionary";

const OWN_LIST = "dictionary: answers.txt\n";

const { workbench, test } = suite({
  files: {
    // The first file opens with the window, which is often before VS Code knows the extension's defaults.
    "tabs.boggle": "",
    "asked.boggle": OWN_LIST + puzzle("cat"),
    "answers.txt": "aconite\ncat\nquainter\n",
    "late.boggle": puzzle("cat"),
    "words.boggle": "",
    "game.boggle": "",
    "json.boggle": "",
    "rules.boggle": "",
  },
});

/** Returns the lines that had a popup. */
async function typeFile(name: string, text: string): Promise<string[]> {
  await workbench.open(name);
  const popups = await workbench.type(text);
  await workbench.save();
  await shows(() => workbench.stored(name), text);
  return popups;
}

test("answers are offered when asked for: Tab takes one, and Enter ends the line", async () => {
  await workbench.open("asked.boggle");
  await shows(async () => (await workbench.lenses())[0], /\d words/);
  await workbench.press("Control+End");
  const attempts = [
    { typed: "aconi", offered: "aconite", key: "Tab" },
    { typed: "quainte", offered: "quainter", key: "Enter" },
  ];
  for (const { typed, offered, key } of attempts) {
    await workbench.type(`\n${typed}`);
    await workbench.press("Control+Space");
    await shows(() => workbench.suggestions(), [offered]);
    await workbench.press(key);
  }
  await workbench.save();
  await shows(() => workbench.stored("asked.boggle"), OWN_LIST + puzzle("cat", "", "aconite", "quainte"));
});

test("a board and a word list are stored as typed", async () => {
  const text = "R A I N\nC T D G\nA L O P\nL E S T\n\nwords:\ncat\ndog\ngo\nall\nslot\n";
  assert.deepEqual(await typeFile("words.boggle", text), []);
  await shows(
    async () => (await workbench.lenses()).slice(1),
    [
      `${SCORES} | 1 pt`,
      `${SCORES} | 1 pt`,
      "✗ length · ✓ path · ✗ valid | ✓ dictionary",
      `${SCORES} | 1 pt`,
      `${SCORES} | 1 pt`,
    ],
  );
});

test("a game of three players is stored as typed, misspelling and all", async () => {
  const board = "S O L I\nE D U T\nR A I N\nC T O G\n";
  const players = "player Ann:\nsolitude\nrain\n\nplayer Bob:\nsolitde\nrain\n\nplayer Cy: cat, tin\n";
  assert.deepEqual(await typeFile("game.boggle", `${board}\n${players}`), []);
  await shows(async () => (await workbench.lenses())[0], /^4×4 · \d+ words/);
  await shows(
    async () => (await workbench.lenses()).slice(1),
    [
      "Ann: 11 pts",
      `${SCORES} | 11 pts`,
      `${SCORES} | shared`,
      "Bob: 0 pts",
      "✓ length · ✗ path · ✗ valid | ✗ dictionary",
      `${SCORES} | shared`,
      "Cy: 2 pts | CAT ✓ 1 pt | TIN ✓ 1 pt",
    ],
  );
});

test("no answers pop up for a typist who is past the colon before the server replies", async () => {
  await workbench.open("late.boggle");
  await shows(async () => (await workbench.lenses())[0], /\d words/);
  await workbench.press("Control+End");
  await workbench.type("player Di");
  await workbench.withServerPaused(() => workbench.type(": co"));
  await shows(() => workbench.lenses(), /^Di: 0 pts \| (CO|✗)/m);
  assert.deepEqual(await workbench.suggestions(), []);
});

test("tabs and indents are stored as typed, even in a file that opened with the window", async () => {
  assert.deepEqual(await typeFile("tabs.boggle", "R\tG\nA\tP\n\t\nwords:\n  rag\n  gap\n"), []);
  await shows(async () => (await workbench.lenses()).slice(1), [`${SCORES} | 1 pt`, `${SCORES} | 1 pt`]);
});

test("JSON is stored as typed, with no bracket, quote or indent added", async () => {
  await typeFile("json.boggle", '{\n  "board": ["R G", "A P"],\n  "words": [\n    "rag"\n   ]\n}\n');
  await shows(async () => (await workbench.lenses()).slice(1), [`${SCORES} | 1 pt`]);
});

test("a setting offers its values, and Enter takes none of them", async () => {
  await workbench.open("rules.boggle");
  await workbench.type("rules:");
  await shows(() => workbench.suggestions(), /^classic$/m);
  await workbench.type("\nC A T\n");
  await workbench.save();
  await shows(() => workbench.stored("rules.boggle"), "rules:\nC A T\n");
});
