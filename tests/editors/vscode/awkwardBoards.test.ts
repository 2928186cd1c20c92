import assert from "node:assert/strict";
import { puzzle, totals } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { shows } from "./driver/waiting.ts";

const MARKUP = "<b id=bold>Tom & Jerry</b>";
const SIDE = 120;
const BIG = [...Array<string>(SIDE - 1).fill("X".repeat(SIDE)), `${"X".repeat(SIDE - 3)}CAT`].join("\n");
// A path through all 36 tiles that no pruning settles within the budget.
const HARD = "AAAAAA\nBAAAAA\nAAAAAA\nABAAAA\nABBBAA\nAAAAAA\n\nwords:\nBAABAAABABAAAAAAAAAAAAAAAAAAAAABAAAA";

const { workbench, panel, test } = suite({
  files: {
    "pack.boggle": `title: ${MARKUP}\nS T R\nE A E\nD L P\n\n---\n\ntitle: Round\nwrap: true\nA T X C\nX X X X\nX X . X\n\nwords:\ncat\n`,
    "open.boggle": "? ? ?\n? ? ?\n? ? ?\n\nwords:\nplanet\n",
    "big.boggle": `words: cat\nboard:\n${BIG}\n`,
    "unread.boggle": `dictionary: absent.txt\n${puzzle("goad")}`,
    "hard.boggle": HARD,
    "record.boggle": '{"board": ["C A", "T S"],\n"words": [\n"cast"]}',
    "five.boggle": puzzle("congest, quite, stinger, goad, legs"),
    "sunday.boggle": puzzle("goad"),
  },
});

test("a title is shown as text, whatever it holds", async () => {
  await workbench.lens("3×3").click();
  await shows(() => panel.text("#title"), MARKUP);
  assert.equal(await panel.find("#bold").count(), 0);
});

test("in a pack it shows the puzzle of the lens, and a path may cross the edge", async () => {
  await workbench.lens("✓ path").click();
  await shows(() => panel.path(), [3, 0, 1]);
  assert.equal(await panel.text("#facts"), "3×4 · puzzle 2 of 2");
  assert.deepEqual((await panel.arrows()).map(String), ["3,3", "0,0", "0,1"]);
});

test("a board that is mostly open is not solved, and can be filled from the panel", async () => {
  await workbench.open("open.boggle");
  await shows(() => panel.text("#totals"), "9 tiles left to fill");
  await panel.drag([0, 1]);
  await shows(() => panel.caption(), /^\?\? was not added\. .*type the word/);
  await panel.button("Fill the ? tiles").click();
  await shows(() => panel.text("#totals"), /^\d+ words/);
  await panel.find("#filter").fill("planet");
  await shows(() => panel.words(), /^PLANET$/m);
  await workbench.press("Escape");
});

test("a big board scrolls to the path, and is solved on request", async () => {
  await workbench.open("big.boggle");
  await workbench.clickOn("cat");
  await shows(() => panel.path(), [SIDE * SIDE - 3, SIDE * SIDE - 2, SIDE * SIDE - 1]);
  assert((await panel.find(".die").count()) < 1000);
  assert.match(await panel.text("#totals"), /on request/);
  await panel.button("Show words").click();
  await shows(() => panel.words(), /^CAT$/m);
});

test("a word list that cannot be read is an error, and paths are still drawn", async () => {
  await workbench.open("unread.boggle");
  await workbench.clickOn("goad");
  await shows(() => panel.text("#totals.error"), /absent\.txt/);
  await shows(() => panel.caption(), /^GOAD has a path, but was not judged/);
  assert.deepEqual(await panel.path(), [6, 5, 1, 4]);
});

test("a search that runs out of budget is not called a missing path", async () => {
  await workbench.open("hard.boggle");
  await workbench.press("Control+End");
  await shows(() => panel.text("#verdict.error"), /^Search limit reached\./);
});

test("it reads the JSON form", async () => {
  await workbench.open("record.boggle");
  await workbench.clickOn("cast");
  await shows(() => panel.path(), [0, 1, 3, 2]);
});

test("the lenses of five words on one line fit beside the panel", async () => {
  await workbench.open("five.boggle");
  await shows(async () => {
    const [last, editor] = await Promise.all([workbench.lens("LEGS").boundingBox(), workbench.editor.boundingBox()]);
    return last && editor && last.x + last.width < editor.x + editor.width;
  }, true);
});

test("with the totals lens off, words and totals stay hidden until asked for", async () => {
  await workbench.open("sunday.boggle");
  await shows(() => panel.text("#totals"), totals(puzzle()));
  await workbench.configure({ "boggle.lens.totals": false });
  await shows(() => panel.text("#totals"), "The words are hidden");
  assert.deepEqual(await panel.words(), []);
  assert.equal(await panel.find(".use").count(), 0);
  await panel.button("Show words").click();
  await shows(() => panel.text("#totals"), totals(puzzle()));
  await workbench.open("record.boggle");
  await shows(() => panel.text("#totals"), "The words are hidden");
});

test("hideSpoilers hides every answer, and the listed words are still judged", async () => {
  await workbench.open("sunday.boggle");
  await panel.button("Show words").click();
  await panel.find("#filter").fill("aconite");
  await panel.find("#words").getByText("ACONITE", { exact: true }).click();
  await shows(() => panel.caption(), "ACONITE 5 pts");

  await workbench.configure({ "boggle.hideSpoilers": true });
  await shows(() => panel.text("#solution"), "The words are hidden by the setting boggle.hideSpoilers");
  assert.doesNotMatch(await panel.text("main"), /ACONITE|\d words?/);
  assert.equal(await panel.find(".use, .shaded, .unused, .order").count(), 0);
  await shows(() => workbench.lenses(), ["4×4", "✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt"]);
  await workbench.clickOn("goad");
  await shows(() => panel.caption(), "GOAD 1 pt");
  await workbench.press("Control+End");
  await workbench.type("qui");
  await workbench.press("Control+Space");
  await workbench.page.locator(".suggest-widget.visible", { hasText: "No suggestions" }).waitFor();

  await workbench.configure({});
  await shows(() => panel.text("#totals"), totals(puzzle()));
});
