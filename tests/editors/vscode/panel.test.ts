import assert from "node:assert/strict";
import { FACES, puzzle, solved, totals } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

const SUNDAY = puzzle("quite", "goad", "stinger");
const AVOIDING = `${puzzle("quite")}\navoid: cat\n`;
const SERIES = "min-words: 2\nno-repeats: 5\n---\nS T O N E\n---\nC A T\n---\nS T O N E\n";
const { workbench, panel, test } = suite({
  files: {
    "sunday.boggle": SUNDAY,
    "drag.boggle": SUNDAY,
    "keys.boggle": SUNDAY,
    "edit.boggle": SUNDAY,
    "exercise.boggle": 'board = [["n","e","s"],["e","t","x"]], words = ["net","ten"]\n',
    "avoid.boggle": AVOIDING,
    "series.boggle": SERIES,
    "many.boggle": `min-words: <b>3</b>\n${puzzle(...Array<string>(150).fill("zoo"))}`,
    "french.boggle": "language: fr\ndictionary: none\nE T E\n\nwords: ete\n",
    "german.boggle": "language: de\ndictionary: none\nG R O S S\n\nwords: gross\n",
    "spanish.boggle": "language: es\ndictionary: none\nU Ñ A\nX N X\n\nwords: uña, una\n",
    "turkish.boggle": "language: tr\ndictionary: none\nK İ R\nX I X\n\nwords: kir, kır\n",
    "entries.boggle": "rules: word-find\nH O T D O G\nD O N T X X\n\nwords:\nhot dog = a <b>bun</b>\ndon't\n",
  },
});

test("a click on a lens opens the panel on that word", async () => {
  await workbench.open("sunday.boggle");
  await workbench.lens("| 2 pts").click();
  await shows(() => panel.caption(), "QUITE 2 pts");
  await shows(() => panel.faces(), FACES);
  await shows(() => panel.path(), [8, 9, 13, 14]);
  await shows(async () => (await panel.arrows()).map(String), ["8,9", "9,13", "13,14"]);
  assert.deepEqual(await workbench.notifications(), []);
});

test("the path follows the cursor", async () => {
  await panel.openOn("sunday.boggle");
  await workbench.clickOn("goad");
  await shows(() => panel.path(), [6, 5, 1, 4]);
  await workbench.clickOn("stinger");
  await shows(() => panel.caption(), "STINGER has no path");
  await shows(() => panel.path(), []);
});

test("tiles are shaded by the words that use them", async () => {
  await panel.openOn("sunday.boggle");
  const { tileUse } = solved(SUNDAY);
  await shows(() => panel.find(".die .use").allTextContents(), tileUse.map(String));
  const extremes = [tileUse.indexOf(Math.max(...tileUse)), tileUse.indexOf(Math.min(...tileUse))];
  await shows(() => panel.shades(extremes), 2);
  await panel.find("#shade").uncheck();
  await shows(() => panel.shades(extremes), 1);
});

test("all words are listed, the filter narrows them, and a click shows the path", async () => {
  await panel.openOn("sunday.boggle");
  const words = solved(SUNDAY).words.map(({ word }) => word);
  await shows(() => panel.text("#totals"), totals(SUNDAY));
  await panel.find("#order").selectOption("alphabet");
  await shows(() => panel.words(), words);
  await panel.find("#filter").fill("dog");
  await shows(
    () => panel.words(),
    words.filter((word) => word.includes("DOG")),
  );
  await panel.find("#words").getByText("DOGS", { exact: true }).click();
  await shows(() => panel.path(), [4, 5, 6, 3]);
});

test("the list works by keyboard", async () => {
  await panel.openOn("sunday.boggle");
  const [first, second] = solved(SUNDAY).words.filter(({ word }) => word.includes("CAT"));
  await panel.find("#order").selectOption("alphabet");
  await panel.find("#filter").fill("cat");
  await workbench.press("ArrowDown");
  await shows(() => panel.text("#word"), first?.word);
  await workbench.press("ArrowRight");
  await shows(() => panel.text("#word"), second?.word);
});

test("a trace steps, goes back and plays to the end", async () => {
  await panel.openOn("sunday.boggle");
  await panel.lookUp("cod");
  await shows(() => panel.caption(), "COD 1 pt");
  await panel.button("Trace").click();
  await shows(() => panel.caption(), "COD C matches: C");
  await panel.button("Step").click();
  await shows(() => panel.caption(), "COD A is not O");
  await shows(() => panel.text(".tried.mismatch .face"), "A");
  await panel.button("Back").click();
  await shows(() => panel.text("#progress"), /^1 \/ \d+$/);
  await panel.button("Play").click();
  await shows(() => panel.caption(), "COD COD is complete.");
  await shows(() => panel.path(), [0, 5, 4]);
  await workbench.press("Escape");
  await shows(() => panel.focused(), "trace");
  await shows(() => panel.caption(), "COD 1 pt");
});

async function traceInOrder(order: string): Promise<void> {
  await panel.find("#directions").fill(order);
  await workbench.press("Enter");
}

test("a trace follows the order that is typed, and one that is refused can be corrected", async () => {
  await panel.openOn("exercise.boggle");
  await panel.lookUp("net");
  await panel.button("Trace").click();
  await shows(() => panel.focused(), "run");
  await traceInOrder("s e");
  await shows(() => panel.caption(), /^NET The order lacks n and w/);
  for (const [order, path] of Object.entries({ "S, E, N, W": [0, 3, 4], "": [0, 1, 4] })) {
    await traceInOrder(order);
    await shows(() => panel.focused(), "run");
    await workbench.press("End");
    await shows(() => panel.path(), path);
  }
  await panel.button("Close").click();
});

test("the trie search shows what it prunes and what it has found", async () => {
  await panel.openOn("exercise.boggle");
  await panel.button("Trace all").click();
  await shows(() => panel.caption(), "a word starts with N");
  await workbench.press("ArrowRight", "ArrowRight", "ArrowRight");
  await shows(() => panel.caption(), "no word starts with NES");
  await shows(() => panel.text(".tried.pruned .face"), "S");
  await panel.button("Next word").click();
  await shows(() => panel.caption(), "NET is a word");
  await workbench.press("End");
  await shows(() => panel.caption(), /Every start was tried\.$/);
  await shows(() => panel.text("#detail"), "Found 2 words: TEN, NET");
  await workbench.press("Escape");
  await shows(() => panel.focused(), "trace-all");
});

test("an entry is shown as it was typed, with its clue as plain text", async () => {
  await panel.openOn("entries.boggle");
  await shows(async () => (await panel.words()).sort(), ["don't", "hot dog"]);
  await workbench.clickOn("hot");
  await shows(() => panel.text("#word"), "hot dog");
  await shows(() => panel.text("#clue"), "Clue: a <b>bun</b>");
  await panel.find("#filter").fill("don't");
  await shows(() => panel.words(), ["don't"]);
  await workbench.press("Enter");
  await shows(() => panel.path(), [6, 7, 8, 9]);
  await shows(() => panel.text("#clue"), "");
  await panel.find("#filter").fill("Hot-D");
  await shows(() => panel.words(), ["hot dog"]);
});

test("dragging across tiles adds the word to the file, once", async () => {
  await panel.openOn("drag.boggle");
  // The drag strays to L and comes back, and ends on a diagonal.
  await panel.drag([4, 9, 10, 11, 10, 7]);
  await workbench.holds(`${SUNDAY}dine\n`);
  await shows(() => panel.caption(), "DINE 1 pt · added to words");
  await panel.drag([4, 9, 10, 14]);
  await shows(() => panel.caption(), "DINE 1 pt · already listed under words");
  await workbench.holds(`${SUNDAY}dine\n`);
});

test("a drag that spells no word is not written", async () => {
  await panel.openOn("sunday.boggle");
  await panel.drag([2, 6, 5]);
  await shows(() => panel.caption(), "TGO is not in the dictionary · not added");
  await panel.drag([6, 5]);
  await shows(() => panel.caption(), "GO is too short · not added");
  await workbench.holds(SUNDAY);
});

test("no arrow hides a step number", async () => {
  await panel.openOn("sunday.boggle");
  // Between them, these paths run in every direction, cross themselves and pass ten steps.
  for (const word of ["catenoid", "renegado", "quainter", "codatgselnreiquat"]) {
    await panel.lookUp(word);
    await shows(async () => (await panel.path()).length, word.replace("qu", "q").length);
    assert.deepEqual(await panel.coveredNumbers(), []);
  }
});

test("a word can be spelled by keyboard, from tiles that touch", async () => {
  await panel.openOn("keys.boggle");
  await panel.drag([0]);
  await workbench.focusEditor();
  await workbench.press("Control+k", "v");
  await shows(() => panel.focused(), "tray");
  await workbench.press("Space", "ArrowRight", "ArrowRight", "Space");
  await shows(() => panel.path(), [0]);
  await workbench.press("ArrowLeft", "Space", "Backspace", "ArrowDown", "Space", "ArrowRight", "Space");
  await shows(() => panel.caption(), "COG 1 pt");
  await workbench.press("Enter");
  await workbench.holds(`${SUNDAY}cog\n`);
});

test("it follows edits, and names the fault of a malformed board", async () => {
  await panel.openOn("edit.boggle");
  await workbench.clickOn("C  A");
  await workbench.press("Delete");
  await eventually(async () => {
    assert.match(await panel.text("#problems .error"), /3 tiles/);
    assert.equal(await panel.find("#tray").isVisible(), false);
  });
  await workbench.page.keyboard.type("B");
  await shows(() => panel.faces(), /^B A T S D/);
  await shows(() => panel.text("#totals"), totals(SUNDAY.replace("C", "B")));
});

test("an avoided word is no success in the list, typed or dragged, until the file stops avoiding it", async () => {
  await panel.openOn("avoid.boggle");
  await shows(() => panel.problems(), /^The avoided word CAT is on the board/);
  await shows(() => panel.text("#status"), "1 problem");
  await panel.lookUp("cat");
  await shows(() => panel.caption(), "CAT has a warning");
  await shows(() => panel.text("#detail"), /^The avoided word CAT/);
  await shows(() => panel.text("#words .warning"), "CAT !");
  await panel.lookUp("quite");
  await panel.dragAndHold([0, 1, 2]);
  await shows(() => panel.caption(), "CAT has a warning");
  await shows(() => panel.find("#tray.faulty").count(), 1);
  await panel.moveOver([3]);
  await shows(() => panel.caption(), "CATS 1 pt");
  await workbench.press("Escape");
  await workbench.page.mouse.up();

  // The click puts the cursor before the word, so the key makes it another.
  await panel.find("#problems button").click();
  await workbench.page.locator(".monaco-editor.focused").waitFor();
  await workbench.press("z");
  await workbench.holds(AVOIDING.replace("cat", "zcat"));
  await shows(() => panel.text("#status"), "");
  await panel.lookUp("cat");
  await shows(() => panel.caption(), "CAT 1 pt");
  assert.deepEqual(await panel.problems(), []);
});

test("each puzzle of a pack shows its own problems, even those that stand in the defaults", async () => {
  await panel.openOn("series.boggle");
  await shows(() => panel.text("#heading"), "series.boggle 1×5 · puzzle 1 of 3");
  await workbench.clickOn("C A T");
  await shows(() => panel.problems(), /^min-words is 2, but board 2 has 1 word\.$/);
  await workbench.press("Control+End");
  await shows(() => panel.problems(), /^no-repeats is 5, but board 3 repeats STONE from board 1\.$/);
  await shows(() => panel.text("#words .warning"), "STONE !");
});

test("many problems leave the board in view, and are plain text", async () => {
  await panel.openOn("many.boggle");
  await shows(() => panel.text("#status.error"), /^15\d problems$/);
  await shows(() => panel.text("#problems .quiet"), /^and 5\d more$/);
  assert.equal(await panel.find("#problems b").count(), 0);
  assert.match((await panel.problems())[0] ?? "", /<b>/);
  for (const id of ["#tray", "#filter"])
    assert(await panel.find(id).evaluate((part) => part.getBoundingClientRect().bottom <= window.innerHeight));
});

test("the filter spells a word as the puzzle's language does", async () => {
  const languages = {
    "french.boggle": { été: "ETE", "e\u0301te\u0301": "ETE" },
    "german.boggle": { groß: "GROSS" },
    "spanish.boggle": { una: "UNA", "un\u0303a": "UÑA" },
    "turkish.boggle": { kir: "KİR", kır: "KIR" },
  };
  for (const [file, words] of Object.entries(languages)) {
    await panel.openOn(file);
    for (const [typed, word] of Object.entries(words)) {
      await panel.lookUp(typed, word);
      await shows(() => panel.caption(), new RegExp(`^${word} \\d pts?$`));
      await shows(() => panel.words(), [word]);
    }
  }
});

test("the filter takes keys while the server is busy, and only its last text counts", async () => {
  await panel.openOn("sunday.boggle");
  await panel.find("#filter").click();
  await workbench.withServerPaused(async () => {
    await workbench.page.keyboard.type("cat");
    await workbench.press("Enter", "Escape");
    await workbench.page.keyboard.type("quite\n");
    assert.equal(await panel.find("#filter").inputValue(), "quite");
  });
  await shows(() => panel.caption(), "QUITE 2 pts");
  await shows(() => panel.text("#matches"), /with QUITE$/);
  await panel.find("#filter").fill("r2d2");
  await shows(() => panel.text("#matches"), /r2d2.* letters/);
});

test("the page runs no script but its own", async () => {
  await panel.openOn("sunday.boggle");
  const blocked = await panel.find("body").evaluate(
    (body) =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
        if (document.title === "ran") resolve("nothing");
      }),
  );
  assert.equal(blocked, "script-src-elem");
});

test("it comes back with the window", async () => {
  await panel.openOn("sunday.boggle");
  await workbench.saveAll();
  await workbench.reload();
  await shows(() => panel.faces(), FACES);
});
