import assert from "node:assert/strict";
import { puzzle, totals } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

const MARKUP = "<b id=bold>Tom & Jerry</b>";
const OWN_WORDS = "dictionary: own.txt\nC A S H\nX T T I\n\n";
const SIDE = 120;
const BIG = [...Array<string>(SIDE - 1).fill("X".repeat(SIDE)), `${"X".repeat(SIDE - 3)}CAT`].join("\n");
// A path through all 36 tiles that no pruning settles within the budget.
const HARD = "AAAAAA\nBAAAAA\nAAAAAA\nABAAAA\nABBBAA\nAAAAAA\n\nwords:\nBAABAAABABAAAAAAAAAAAAAAAAAAAAABAAAA";

const { workbench, panel, test } = suite({
  files: {
    "titled.boggle": `title: ${MARKUP}\n${puzzle()}`,
    "pack.boggle": "S T R\nE A E\nD L P\n\n---\n\ntitle: Round\nwrap: true\nA T X C\nX X X X\nX X . X\n\nwords:\ncat\n",
    "open.boggle": "? ? ?\n? ? ?\n? ? ?\n\nwords:\nplanet\n",
    "wild.boggle": "dictionary: own.txt\nC ?\nT X\n",
    "big.boggle": `words: cat\nboard:\n${BIG}\n`,
    "unread.boggle": `dictionary: absent.txt\n${puzzle("goad")}`,
    "hard.boggle": HARD,
    "record.boggle": '{"board": ["C A", "T S"],\n"words": [\n"cast"]}',
    "five.boggle": puzzle("congest, quite, stinger, goad, legs"),
    "sunday.boggle": puzzle("goad"),
    "spoilers.boggle": `min-words: 900\n${puzzle("goad")}`,
    "bonus.boggle": `${OWN_WORDS}words:\ncat\nact\n`,
    "marks.boggle": `${OWN_WORDS}bonus:\nact\n`,
    "own.txt": `act\ncat\t${MARKUP}\nshit\nthsi\n`,
  },
});

test("a title is shown as text, whatever it holds", async () => {
  await panel.openOn("titled.boggle", MARKUP);
  assert.equal(await panel.find("#bold").count(), 0);
});

test("in a pack it shows the puzzle of the lens, and a path may cross the edge", async () => {
  await panel.openOn("pack.boggle");
  await workbench.lens("✓ path").click();
  await shows(() => panel.path(), [3, 0, 1]);
  await shows(() => panel.text("#facts"), "3×4 · puzzle 2 of 2");
  await shows(async () => (await panel.arrows()).map(String), ["3,3", "0,0", "0,1"]);
});

test("a board that is mostly open is not solved, and can be filled from the panel", async () => {
  await panel.openOn("open.boggle");
  await shows(() => panel.text("#totals"), "9 tiles left to fill");
  await panel.drag([0, 1]);
  await shows(() => panel.caption(), /^\w\w is too short · not added$/);
  await panel.button("Fill the ? tiles").click();
  await shows(() => panel.text("#totals"), /^\d+ words/);
  await panel.find("#filter").fill("planet");
  await shows(() => panel.words(), /^PLANET$/m);
});

test("a drag through a ? adds the first word that fits, or says that none does", async () => {
  await panel.openOn("wild.boggle");
  await panel.drag([3, 1, 2]);
  await shows(() => panel.caption(), "X?T was not added");
  await shows(() => panel.text("#detail"), /No word .* fits X\?T/);
  await panel.drag([0, 1, 2]);
  await shows(() => panel.caption(), "CAT 1 pt · added to words");
});

test("a big board scrolls to the path, and is solved on request", async () => {
  await panel.openOn("big.boggle");
  await workbench.clickOn("cat");
  await shows(() => panel.path(), [SIDE * SIDE - 3, SIDE * SIDE - 2, SIDE * SIDE - 1]);
  assert((await panel.find(".die").count()) < 1000);
  await shows(() => panel.text("#totals"), /on request/);
  await panel.button("Show words").click();
  await shows(() => panel.words(), /^CAT$/m);
});

test("a word list that cannot be read is an error, and paths are still drawn", async () => {
  await panel.openOn("unread.boggle");
  await workbench.clickOn("goad");
  await shows(() => panel.text("#totals.error"), /absent\.txt/);
  await shows(() => panel.caption(), /^GOAD has a path, but was not judged/);
  await shows(() => panel.path(), [6, 5, 1, 4]);
});

test("a search that runs out of budget is not called a missing path", async () => {
  await panel.openOn("hard.boggle");
  await workbench.press("Control+End");
  await shows(() => panel.text("#verdict.error"), /^Search limit reached\./);
});

test("it reads the JSON form", async () => {
  await panel.openOn("record.boggle");
  await workbench.clickOn("cast");
  await shows(() => panel.path(), [0, 1, 3, 2]);
});

test("the lenses of five words on one line fit beside the panel", async () => {
  await panel.openOn("five.boggle");
  await shows(async () => {
    const [last, editor] = await Promise.all([workbench.lens("LEGS").boundingBox(), workbench.editor.boundingBox()]);
    return last && editor && last.x + last.width < editor.x + editor.width;
  }, true);
});

test("bonus and rude words are marked, and a definition is shown as text", async () => {
  await panel.openOn("marks.boggle");
  await shows(() => panel.text("#totals"), "3 words + 1 bonus · 3 pts");
  await panel.find("#order").selectOption("alphabet");
  await shows(() => panel.text("#words"), "ACT bonus CAT 1 SHIT rude 1 THSI 1");
  await panel.find("#kind").selectOption("bonus");
  await shows(() => panel.words(), ["ACT"]);
  await panel.find("#kind").selectOption("required");
  await shows(() => panel.words(), ["CAT", "SHIT", "THSI"]);
  await panel.lookUp("cat");
  await shows(() => panel.text("#definition"), MARKUP);
  await panel.lookUp("thsi");
  await shows(() => panel.text("#definition"), "");
  await panel.lookUp("shit");
  await shows(() => panel.caption(), "SHIT 1 pt · rude");
});

test("Make bonus keeps a theme word listed and in view, and Make required restores the file", async () => {
  await panel.openOn("bonus.boggle");
  await shows(() => panel.text("#totals"), "4 words · 4 pts");
  await shows(() => panel.find("#kind").isVisible(), false);
  await workbench.clickOn("cat");
  await shows(() => panel.text("#definition"), MARKUP);
  await panel.button("Make bonus").click();
  await shows(() => workbench.lines(), /^words:\ncat\nact\n+bonus:\ncat$/m);
  await shows(() => panel.text("#totals"), "3 words + 1 bonus · 3 pts");
  await shows(() => panel.caption(), "CAT is a bonus word");
  await shows(() => panel.focused(), "move");
  await panel.button("Make required").click();
  await shows(() => panel.text("#totals"), "4 words · 4 pts");
  await shows(() => panel.caption(), "CAT 1 pt");
  await workbench.holds(`${OWN_WORDS}words:\ncat\nact\n`);
});

test("with the totals lens off, words and totals stay hidden until asked for", async () => {
  await panel.openOn("sunday.boggle");
  await shows(() => panel.text("#totals"), totals(puzzle()));
  await workbench.configure({ "boggle.lens.totals": false });
  await shows(() => panel.text("#totals"), "The words are hidden");
  await shows(() => panel.words(), []);
  await shows(() => panel.find(".use").count(), 0);
  await panel.button("Show words").click();
  await shows(() => panel.text("#totals"), totals(puzzle()));
  await panel.openOn("record.boggle");
  await shows(() => panel.text("#totals"), "The words are hidden");
  await workbench.configure({});
  await shows(() => panel.text("#totals"), /^\d+ words/);
});

test("hideSpoilers hides every answer, and the listed words are still judged", async () => {
  await panel.openOn("spoilers.boggle");
  await panel.find("#filter").fill("aconite");
  await panel.find("#words").getByText("ACONITE", { exact: true }).click();
  await shows(() => panel.caption(), "ACONITE 5 pts");
  await shows(() => panel.problems(), /has \d+ words/);

  await workbench.configure({ "boggle.hideSpoilers": true });
  await shows(() => panel.text("#solution"), "The words are hidden by the setting boggle.hideSpoilers");
  await eventually(async () => assert.doesNotMatch(await panel.text("main"), /ACONITE|\d words?/));
  await shows(() => panel.problems(), /^min-words is not met/);
  await shows(() => panel.find(".use, .shaded, .unused, .order").count(), 0);
  await shows(() => panel.find("#definition").textContent(), "");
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
