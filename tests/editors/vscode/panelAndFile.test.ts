/** The panel stays true to its file: its players, its word list, its history and its place in the window. */

import assert from "node:assert/strict";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { FACES, puzzle, ROWS } from "./driver/boards.ts";
import { suite } from "./driver/suite.ts";
import { eventually, shows } from "./driver/waiting.ts";

const BOARD = `${ROWS.join("\n")}\n`;
const GAME = `${BOARD}\nwords:\ncongest\n\nplayer Ann:\ncongest\ncat\ncat\n\nplayer Bob:\ncongest\ngoad\n`;
const UNPLAYED = `${BOARD}\nplayer Ann:\n`;
const RIVALS = `${BOARD}\nplayer Ann:\ncat\n\nplayer Bob:\n`;

const OPEN_PACK = "A B\nC D\n\n---\n\n? ?\n? ?\n\nwords:\nplan\n";

const { workbench, panel, test } = suite({
  files: {
    "game.boggle": GAME,
    "drag.boggle": GAME,
    "undo.boggle": GAME,
    "roll.boggle": puzzle("cat"),
    "held.boggle": UNPLAYED,
    "keys.boggle": UNPLAYED,
    "quick.boggle": UNPLAYED,
    "changed.boggle": UNPLAYED,
    "played.boggle": UNPLAYED,
    "shared.boggle": RIVALS,
    "flagged.boggle": puzzle("dogz"),
    "focus.boggle": GAME,
    "filter.boggle": GAME,
    "small.boggle": "C A\nT S\n",
    "own.boggle": "dictionary: mine.txt\nC A\nT S\n\nwords:\ntac\n",
    "mine.txt": "cat\n",
    "fill.boggle": OPEN_PACK,
    "pack.boggle": OPEN_PACK,
    "rounds.boggle": `${RIVALS}\n---\n`,
    "unmade.boggle": "rules: word-find\n---\nwords:\nplanet\n---\nC A T\nD O\n",
    "notes.txt": "Not a board.\n",
  },
});

async function goToLine(line: number): Promise<void> {
  await workbench.focusEditor();
  await workbench.press("Control+Home", ...Array<string>(line - 1).fill("ArrowDown"));
}

/** Opens a file whose last list is `list`, with the cursor on that list's header. */
async function openOnList(name: string, list: string): Promise<void> {
  await panel.openOn(name);
  await workbench.press("Control+End", "ArrowUp");
  await shows(() => panel.text("#list"), list);
}

/** Leaves one tab in the window. */
async function openAlone(name: string): Promise<void> {
  await workbench.closeAll();
  await workbench.page.locator(".explorer-item", { hasText: name }).dblclick();
  await shows(() => workbench.tabs(), [[`*${name}`]]);
}

test("a word is judged as its owner's", async () => {
  await workbench.open("game.boggle");
  await workbench.lens("shared").click();
  await shows(() => panel.caption(), "CONGEST is shared: 0 pts for Ann");
  await goToLine(15);
  await shows(() => panel.caption(), "CONGEST is shared: 0 pts for Bob");
  await goToLine(7);
  await shows(() => panel.caption(), "CONGEST 5 pts");
  await goToLine(11);
  await shows(() => panel.caption(), "CAT 1 pt for Ann");
  await workbench.press("ArrowDown");
  await shows(() => panel.caption(), "CAT is listed twice: 0 pts for Ann");
});

test("a dragged word goes to the cursor's list, which is named before and after", async () => {
  await panel.openOn("drag.boggle");
  await goToLine(11);
  await shows(() => panel.text("#destination"), "Drag across the tiles to spell a word. It is added to player Ann.");
  await panel.drag([4, 5, 6]);
  await shows(() => panel.caption(), "DOG 1 pt for Ann · added to player Ann");
  await workbench.clickOn("goad");
  await shows(() => panel.text("#list"), "player Bob");
  await panel.drag([4, 5, 6]);
  await shows(() => panel.caption(), "DOG is shared: 0 pts for Bob · added to player Bob");
  await panel.pressShortcut("Control+s");
  await shows(() => workbench.stored("drag.boggle"), `${GAME.replace("cat\ncat\n", "cat\ncat\ndog\n")}dog\n`);
});

test("a drag goes on while the word before it is added", async () => {
  await openOnList("held.boggle", "player Ann");
  await workbench.withServerPaused(async () => {
    await panel.drag([0, 1, 2]);
    await panel.dragAndHold([3, 2]);
  });
  await shows(() => panel.actions(), ["Export…"]); // so the panel has had the edited puzzle
  await panel.moveOver([5, 10, 7]);
  await workbench.page.mouse.up();
  await workbench.holds(`${UNPLAYED}cat\nstone\n`);
});

test("so does a word that is spelled by keys, and Escape drops only the word that is under way", async () => {
  const [left, right, up, down] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] as const;
  await openOnList("keys.boggle", "player Ann");
  await panel.drag([0]);
  await workbench.withServerPaused(async () => {
    await workbench.press("Space", right, "Space", right, "Space", "Enter");
    await workbench.press("Space", "Escape", right, "Space", left, "Space");
  });
  await shows(() => panel.actions(), ["Export…"]);
  await workbench.press(left, down, "Space", right, down, "Space", right, up, "Space", "Enter");
  await workbench.holds(`${UNPLAYED}cat\nstone\n`);
});

test("words that come faster than the server answers are all added, in order", async () => {
  await openOnList("quick.boggle", "player Ann");
  await workbench.withServerPaused(async () => {
    await panel.drag([0, 1, 2]);
    await panel.drag([4, 5, 6]);
    await panel.drag([0, 1, 2]);
    await panel.drag([8, 9, 13, 14]);
  });
  await workbench.holds(`${UNPLAYED}cat\ndog\nquite\n`);
  await shows(() => panel.caption(), "QUITE 2 pts for Ann · added to player Ann");
});

test("a word that was spelled on other tiles is not added", async () => {
  await openOnList("changed.boggle", "player Ann");
  await workbench.withServerPaused(async () => {
    await panel.drag([0, 1, 2]);
    await workbench.focusEditor();
    await workbench.press("Control+Home", "Delete", "B");
  });
  await shows(() => panel.faces(), /^B A T S/);
  await panel.drag([4, 5, 6]);
  await workbench.holds(`${UNPLAYED.replace("C", "B")}\nwords:\ndog\n`);
});

test("a word that is added after a flagged one takes on neither its strike-through nor its squiggle", async () => {
  const verdict = "✓ length · ✓ path · ✓ valid | ✓ dictionary | 2 pts";
  const struck = workbench.editor.locator(".squiggly-inline-deprecated");
  await openOnList("shared.boggle", "player Bob");
  await panel.drag([0, 1, 2]);
  await shows(() => struck.allTextContents(), ["cat", "cat"]);
  await panel.drag([8, 9, 13, 14]);
  await shows(async () => (await workbench.lenses()).at(-1), verdict);
  await shows(() => struck.allTextContents(), ["cat", "cat"]);

  await openOnList("flagged.boggle", "words");
  await shows(() => workbench.marked(".squiggly-warning"), ["dogz"]);
  await panel.drag([8, 9, 13, 14]);
  await shows(async () => (await workbench.lenses()).at(-1), verdict);
  await shows(() => workbench.marked(".squiggly-warning"), ["dogz"]);
});

test("once a player has a word, nothing replaces the board", async () => {
  await openOnList("played.boggle", "player Ann");
  await shows(() => panel.actions(), ["Roll a new board", "Export…"]);
  await panel.drag([0, 1, 2]);
  await shows(() => panel.actions(), ["Export…"]);
  for (const command of ["Boggle: Fill again", "Boggle: Roll a new board"]) {
    await workbench.focusEditor();
    await workbench.command(command);
    await shows(() => workbench.notifications(), /Players have words on this board/);
    await workbench.command("Notifications: Clear All Notifications");
    await shows(() => workbench.notifications(), []);
  }
  await workbench.holds(`${UNPLAYED}cat\n`);
});

test("after a played board, Roll starts the next round", async () => {
  await panel.openOn("rounds.boggle");
  await shows(() => panel.actions(), ["Export…"]);
  await workbench.press("Control+End");
  await panel.button("Roll a new board").click();
  await shows(() => panel.text("#facts"), "4×4 · puzzle 2 of 2");
  await shows(async () => (await workbench.lines()).join("\n").startsWith(RIVALS), true);
});

test("the buttons are the editor's own actions for the puzzle at the cursor", async () => {
  await panel.openOn("unmade.boggle");
  await shows(() => panel.actions(), ["Make a board for the words", "Roll a new board"]);
  await workbench.press("Control+End");
  await shows(() => panel.problems(), /Row 2 has 2 tiles/);
  await shows(() => panel.actions(), []);
  await workbench.clickOn("planet");
  await panel.button("Make a board for the words").click();
  await shows(() => panel.words(), ["PLANET"]);
  await shows(() => panel.actions(), ["Fill again", "Roll a new board", "Export…"]);
});

test("undo in the panel takes a dragged word back, and the panel and the lenses follow", async () => {
  await panel.openOn("undo.boggle");
  await workbench.clickOn("goad");
  await shows(() => panel.text("#list"), "player Bob");
  await panel.drag([0, 1, 2]);
  await shows(() => panel.caption(), /added to player Bob$/);
  await shows(() => workbench.lenses(), /^Ann: 0 pts$/m);
  await panel.pressShortcut("Control+z");
  await workbench.holds(GAME);
  await eventually(async () => assert.doesNotMatch(await panel.caption(), /added/));
  await shows(() => panel.focused(), "tray");
  await shows(() => workbench.lenses(), /^Ann: 1 pt$/m);
});

test("undo, redo and save work in the panel after Roll", async () => {
  await panel.openOn("roll.boggle");
  await panel.button("Roll a new board").click();
  const rolled = await eventually(async () => {
    const faces = await panel.faces();
    assert.notEqual(faces, FACES);
    assert.equal(faces.split(" ").length, 16);
    return faces;
  });
  const steps = [
    ["Control+z", FACES],
    ["Control+y", rolled],
    ["Control+z", FACES],
    ["Control+Shift+z", rolled],
  ] as const;
  for (const [key, faces] of steps) {
    await panel.pressShortcut(key);
    await shows(() => panel.faces(), faces);
    await shows(() => panel.focused(), "roll");
  }
  await panel.pressShortcut("Control+s");
  await shows(async () => (await workbench.stored("roll.boggle")).split(/\s+/).slice(0, 16).join(" "), rolled);
});

test("the keyboard comes back after an undo, even where VS Code fails to hand it to the page", async () => {
  await panel.openOn("focus.boggle");
  await panel.drag([4, 5, 6]);
  await shows(() => panel.caption(), /added/);
  await panel.missNextFocus();
  await panel.pressShortcut("Control+z");
  await workbench.holds(GAME);
  await shows(() => panel.focused(), "tray");
});

test("undo in the filter takes back its text, and leaves the file alone", async () => {
  await panel.openOn("filter.boggle");
  await workbench.press("Control+End");
  await workbench.page.keyboard.type("dog");
  await shows(() => panel.caption(), "DOG 1 pt for Bob");
  await panel.find("#filter").click();
  await workbench.page.keyboard.type("e");
  await shows(() => panel.text("#matches"), /with E$/);
  // Messages keep their order, so once this word is judged the editor has heard that the filter holds text.
  await workbench.press("Enter");
  await shows(() => panel.caption(), "E is too short");
  await panel.pressShortcut("Control+z");
  await shows(() => panel.find("#filter").inputValue(), "");
  await workbench.holds(`${GAME}dog`);
});

test("it follows a word list that is changed, removed and restored on disk", async () => {
  const list = path.join(workbench.vscode.folder, "mine.txt");
  await panel.openOn("own.boggle");
  await workbench.clickOn("tac");
  await shows(() => panel.words(), ["CAT"]);
  await shows(() => panel.caption(), "TAC is not in the dictionary");
  await writeFile(list, "cat\ntac\n");
  await shows(() => panel.words(), ["CAT", "TAC"]);
  await shows(() => panel.caption(), "TAC 1 pt");
  await rm(list);
  await shows(() => panel.text("#totals.error"), /mine\.txt/);
  await shows(() => panel.caption(), /^TAC has a path, but was not judged/);
  await shows(() => panel.words(), []);
  await writeFile(list, "cast\n");
  await shows(() => panel.words(), ["CAST"]);
  await shows(() => panel.caption(), "TAC is not in the dictionary");
});

test("undo and save work after Fill, whose button is gone by then", async () => {
  await panel.openOn("fill.boggle");
  await workbench.clickOn("plan");
  for (const key of ["Control+z", "Control+s"]) {
    await shows(() => panel.faces(), "? ? ? ?");
    await panel.button("Fill the ? tiles").click();
    await shows(() => panel.faces(), /^[PLAN ]{7}$/);
    await panel.pressShortcut(key);
  }
  await shows(() => workbench.stored("fill.boggle"), /^A B\nC D\n\n---\n\n[PLAN]\s/);
});

test("it keeps its file and its puzzle across a reload, even with the file behind another", async () => {
  await openAlone("pack.boggle");
  await panel.openOn("pack.boggle");
  await workbench.clickOn("plan");
  await shows(() => panel.text("#facts"), "2×2 · puzzle 2 of 2");
  await workbench.open("notes.txt");
  await workbench.reload();
  await shows(() => panel.text("#title"), "pack.boggle");
  await shows(() => panel.text("#facts"), "2×2 · puzzle 2 of 2");
});

test("it lets go of a file that is closed", async () => {
  await openAlone("pack.boggle");
  await panel.openOn("pack.boggle");
  await workbench.open("notes.txt");
  await workbench.page.locator(".tab", { hasText: "pack.boggle" }).click({ button: "middle" });
  await shows(() => panel.text("#notice"), "Open a .boggle file to see its board here.");
});

test("it does not cover a file that is open beside its own", async () => {
  await openAlone("small.boggle");
  await workbench.lens("2×2").waitFor();
  await workbench.page.locator(".explorer-item", { hasText: "notes.txt" }).click({ modifiers: ["Alt"] });
  await shows(() => workbench.tabs(), [["*small.boggle"], ["*notes.txt"]]);
  await workbench.lens("2×2").click();
  await shows(() => workbench.tabs(), [["*small.boggle"], ["*notes.txt"], ["*Board"]]);
});

test("nor does it cover a file that was opened over it", async () => {
  await openAlone("small.boggle");
  await panel.openOn("small.boggle");
  await shows(() => workbench.tabs(), [["*small.boggle"], ["*Board"]]);
  await workbench.lens("2×2").waitFor(); // VS Code stops asking for lenses when their editor loses the focus
  await workbench.page.locator(".tab", { hasText: "Board" }).locator(".label-name").click();
  await workbench.page.locator(".editor-group-container.active .tab", { hasText: "Board" }).waitFor();
  await workbench.page.locator(".explorer-item", { hasText: "game.boggle" }).dblclick();
  await shows(() => workbench.tabs(), [["*small.boggle"], ["Board", "*game.boggle"]]);
  await workbench.lens("2×2").click();
  await shows(() => workbench.tabs(), [["*small.boggle"], ["*game.boggle"], ["*Board"]]);
  await shows(() => panel.faces(), "C A T S");
});

test("it follows a document that has no file yet", async () => {
  await openAlone("small.boggle");
  await panel.openOn("small.boggle");
  const tabBar = workbench.page.locator(".tabs-container").first();
  await tabBar.dblclick({ position: { x: 300, y: 10 } }); // past the last tab, this makes a new file
  await shows(async () => (await workbench.tabs())[0], ["small.boggle", "*Untitled-1"]);
  await workbench.command("Change Language Mode");
  await workbench.page.keyboard.type("Boggle");
  await workbench.choose("Boggle");
  await shows(() => panel.text("#title"), "Untitled-1");
  await shows(() => panel.actions(), ["Roll a new board"]);
  await workbench.page.keyboard.insertText("C A T\n\nwords:\nact\n");
  await panel.find("#problems").getByText("ACT has no path").click();
  await shows(() => panel.caption(), "ACT has no path");
  await panel.drag([0, 1, 2]);
  await workbench.holds("C A T\n\nwords:\nact\ncat\n");
  await workbench.focusEditor();
  await workbench.command("View: Revert and Close Editor");
  await shows(() => panel.text("#title"), "small.boggle");
});
