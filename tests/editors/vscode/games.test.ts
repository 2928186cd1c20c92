/** The games that score by the path, tile the board or run in straight lines. */

import assert from "node:assert/strict";
import { FOLDER_SETTINGS } from "./driver/codeServer.ts";
import { RUZZLE, STRANDS, THEME, WORD_FIND, WORDAMENT } from "./driver/games.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

// The server's own colours would cover those of the grammar.
const SETTINGS = { "editor.semanticHighlighting.enabled": false };

// The first path of AT is worth 2 points, and the one from the second A is worth 6.
const TWO_PATHS = "rules: ruzzle\n\nA T\nA X\n\nmultipliers:\n.  .\nTW .\n\nwords:\ntax\n";

const { workbench, panel, test } = suite({
  files: {
    "ruzzle.boggle": RUZZLE,
    "paths.boggle": TWO_PATHS,
    "wordament.boggle": WORDAMENT,
    "strands.boggle": STRANDS,
    "short.boggle": STRANDS.replace("harp\n", ""),
    "span.boggle": STRANDS.replace("orchestra", "oboe").replace("oboe\nharp", "orchestra\nharp"),
    "cross.boggle": "tiling: true\nC O G\nD A T\n\nwords: cat, dog\n",
    "find.boggle": WORD_FIND.replace("planet\n", ""),
    "bent.boggle": "rules: word-find\n\nC A X\nX X T\nX X X\n\nwords:\ncat\n",
    "grammar.boggle": "lengthFactor: 1 1.5\nUN- O/I -ED\nZ Z Z\nwords:\nundo\nvalues:\n12 . .\nmultipliers:\nDL 4W .\n",
    "clues.boggle":
      'title: Food\nmessage: Why? See #2.\nwords:\n"hot dog"\nwell-done\nsharp = C#, say # note\nhash = "a # b"\n# remark\n',
    [FOLDER_SETTINGS]: JSON.stringify(SETTINGS),
  },
});

function sorted(words: string[]): string[] {
  return words.map((word) => Array.from(word).sort().join("")).sort();
}

test("dice show their values and multipliers, clear of the arrows, and a word shows its sum", async () => {
  await panel.openOn("ruzzle.boggle");
  await shows(async () => Object.values(await panel.printed(".value")).join(""), "1144211111111114");
  await workbench.clickOn("hastier");
  await shows(() => panel.caption(), "HASTIER 135 pts");
  await shows(() => panel.text("#detail"), /^\(H 4 \+ A 1 .* = 135$/);
  await shows(() => panel.printed(".multiplier"), { 0: "TL", 4: "DL", 5: "TL", 9: "DW", 11: "TW", 12: "DW" });
  assert.deepEqual(await panel.coveredNumbers(), []);
});

test("a drag scores its own path, and the best one is a click away", async () => {
  await panel.openOn("paths.boggle");
  await panel.dragAndHold([0, 1]);
  await shows(() => panel.caption(), "AT 2 pts");
  await workbench.page.mouse.up();
  await workbench.holds(`${TWO_PATHS}at\n`);
  await shows(() => panel.caption(), "AT 2 pts this way · at best 6 pts · added to words");
  await shows(() => panel.path(), [0, 1]);
  await panel.button("Best path").click();
  await shows(() => panel.caption(), "AT 6 pts");
  await shows(() => panel.path(), [2, 1]);
});

test("special tiles are drawn as written, and a drag through them spells the word that fits", async () => {
  await panel.openOn("wordament.boggle");
  await shows(() => panel.faces(), /^UN- D O\/I R T I -ED A S E Qu L/);
  await panel.drag([0, 1, 2]);
  await shows(() => panel.caption(), /^UNDO \d+ pts · added to words$/);
  // The tile UN- cannot follow another, so the drag passes over it.
  await panel.drag([4, 0, 1]);
  await shows(() => panel.caption(), "TD is too short · not added");
  await workbench.holds(`${WORDAMENT}undo\n`);
});

test("each word of a tiling has its own colour, and the spangram is marked", async () => {
  await panel.openOn("strands.boggle");
  await shows(() => panel.facesByColour(".die"), sorted([...THEME, "ORCHESTRA"]));
  await shows(() => panel.facesByColour(".die.spangram"), sorted(["ORCHESTRA"]));
  await shows(() => panel.text("#fit"), "The words fill the board.");
  await panel.button("ORCHESTRA spangram").click();
  await shows(() => panel.caption(), "ORCHESTRA 1 pt · spangram");
  await shows(() => panel.facesByColour(".die[aria-selected=true].spangram"), sorted(["ORCHESTRA"]));
});

test("tiles that are left over stand out, until a drag gives them their word", async () => {
  await panel.openOn("short.boggle");
  await shows(() => panel.facesByColour(".left-over"), sorted(["HARP"]));
  await shows(() => panel.text("#fit"), /4 tiles left over/);
  await panel.drag([22, 23, 29, 28]);
  await shows(() => panel.text("#fit"), "The words fill the board.");
  await shows(() => panel.facesByColour(".left-over"), []);
});

test("a short spangram and words that cross are not drawn as a success", async () => {
  await panel.openOn("span.boggle");
  await shows(() => panel.problems(), /^The spangram OBOE must touch/);
  await shows(() => panel.facesByColour(".die.faulty"), sorted(["OBOE"]));
  assert.equal(await panel.find("#fit").isVisible(), false);
  await panel.find("#legend .faulty").click();
  await shows(() => panel.caption(), "OBOE has a warning");
  await panel.openOn("cross.boggle");
  await shows(() => panel.problems(), /CAT and DOG cross/);
  await shows(() => panel.facesByColour(".die.faulty"), sorted(["CAT", "DOG"]));
});

test("a 15x15 is all in view, and a drag that strays is still a straight line", async () => {
  await panel.openOn("find.boggle");
  await shows(() => panel.find(".die").count(), 225);
  assert(await panel.find("#viewport").evaluate((view) => view.scrollHeight <= view.clientHeight));
  await panel.drag([16, 17, 49, 96]);
  await shows(() => panel.caption(), "PLANET 1 pt · added to words");
  await shows(() => panel.path(), [16, 32, 48, 64, 80, 96]);
  await panel.drag([214, 210]);
  await shows(() => panel.caption(), "TEMOC was not added");
  await shows(() => panel.text("#detail"), /\w/);
});

test("on a board of straight lines the keys take no bend, and a bent word is explained", async () => {
  await panel.openOn("bent.boggle");
  await workbench.clickOn("cat");
  await shows(() => panel.caption(), "CAT has no path");
  await shows(() => panel.text("#detail"), /bends at the A/);
  await panel.drag([0]);
  await workbench.press("Space", "ArrowRight", "Space", "ArrowRight", "ArrowDown", "Space", "ArrowUp", "Space");
  await shows(() => panel.path(), [0, 1, 2]);
  await workbench.press("Escape");
  await shows(() => panel.caption(), "CAT has no path");
});

test("the grammar knows the grids and special tiles", async () => {
  await workbench.open("grammar.boggle");
  await eventually(async () => {
    const colours = (...texts: string[]): Promise<unknown[]> =>
      Promise.all(texts.map((text) => workbench.colourOf(text)));
    const [header, tile, number, multiplier, word] = await colours("words:", "Z", "12", "DL", "undo");
    assert.equal(new Set([header, tile, number, multiplier, word]).size, 5);
    assert.deepEqual(await colours("values:", "multipliers:", "1.5", "4W"), [header, header, number, multiplier]);
    assert.deepEqual(await colours("UN-", "O/I", "-ED"), [tile, tile, tile]);
  });
});

test("the grammar knows phrases and clues", async () => {
  await workbench.open("clues.boggle");
  await eventually(async () => {
    const colours = (...texts: string[]): Promise<unknown[]> =>
      Promise.all(texts.map((text) => workbench.colourOf(text)));
    const [value, word, comment] = await colours("Food", "sharp", "remark");
    assert.equal(new Set([value, word, comment]).size, 3);
    assert.deepEqual(await colours("Why?", "#2."), [value, value]);
    assert.deepEqual(await colours('"hot', "well-done", "C#,", 'b"', "note"), [word, word, value, value, comment]);
  });
});

test("a tiling is an answer, which the spoiler settings hide", async () => {
  const traces = (): Promise<number> => panel.find(".tiled, #links path, #legend button").count();
  await panel.openOn("strands.boggle");
  await workbench.configure({ ...SETTINGS, "boggle.lens.totals": false });
  await shows(() => panel.text("#totals"), "The words are hidden");
  await shows(traces, 0);
  await panel.button("Show words").click();
  await shows(() => panel.find(".tiled").count(), 48);
  await workbench.configure({ ...SETTINGS, "boggle.hideSpoilers": true });
  await shows(() => panel.text("#solution"), "The words are hidden by the setting boggle.hideSpoilers");
  await shows(traces, 0);
  await workbench.configure(SETTINGS);
});
