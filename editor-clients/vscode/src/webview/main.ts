/** Puts the page together, and hands it the extension's news. */

import { OFFERS, type Puzzle } from "../panel/messages";
import type { Fault } from "../protocol";
import { BLOCK } from "./die";
import { keepFocusedElement, part } from "./dom";
import { FaultList } from "./faults";
import { showHeading, showOffers } from "./heading";
import { listen, tell } from "./host";
import { closeNotes } from "./notes";
import { Solver } from "./solver";
import { Spotlight } from "./spotlight";
import { Legend } from "./tiling";
import { Tray } from "./tray";
import { WordList } from "./wordList";

const tray = new Tray();
const faultList = new FaultList((word) => choose(word, "panel"));
const list = new WordList((word) => choose(word, "panel"));
const spotlight = new Spotlight(tray, {
  spelled: (word) => choose(word, "panel"),
  moving: (word) => choose(word, "move"),
});
const solver = new Solver(tray, list, new Legend((word) => choose(word, "panel")));

let drawn: Puzzle | undefined;
let cursorWord: string | null = null;
let chooser: "cursor" | "panel" | "move" = "cursor";
let wantsFocus = false;

function choose(word: string | null, by: typeof chooser): void {
  chooser = by;
  list.choose(word);
  spotlight.show(word);
}

function showPuzzle(puzzle: Puzzle | undefined): void {
  const playable = puzzle?.board.length ? puzzle : undefined;
  const samePuzzle = puzzle?.identity === drawn?.identity;
  const sameBoard = samePuzzle && JSON.stringify(puzzle?.board) === JSON.stringify(drawn?.board);
  // A word that was picked from the list is an answer too.
  const answersWereHidden = puzzle?.answers !== "shown" && puzzle?.answers !== drawn?.answers;
  drawn = puzzle;
  part("puzzle").hidden = !puzzle;
  for (const id of ["table", "solution"]) part(id).hidden = !playable;
  if (!samePuzzle) showOffers({});
  if (puzzle) {
    showHeading(puzzle);
    faultList.show(puzzle);
  }
  if (!sameBoard) tray.setBoard(puzzle?.board ?? []);
  const isWordSearch = puzzle?.straight === true && !puzzle.tiling;
  tray.element.classList.toggle("shaped", isWordSearch && tray.faces.includes(BLOCK));
  tray.setScores(puzzle?.values ?? [], puzzle?.multipliers ?? []);
  if (!samePuzzle) closeNotes();
  if (!samePuzzle || answersWereHidden) choose((cursorWord = null), "cursor");
  spotlight.setPuzzle(playable, sameBoard);
  solver.setPuzzle(playable, sameBoard);
}

/** For faults that came after their puzzle. Every part holds that same object. */
function showFaults(puzzle: Puzzle, faults: Fault[]): void {
  puzzle.faults = faults;
  showHeading(puzzle);
  faultList.show(puzzle);
  solver.paint();
  spotlight.lookAgain();
}

/**
 * A word chosen in the panel stays until the cursor is put on another. Moving a word to another list may take it from
 * under the cursor and leave the next one there, so after that only the user's own pointing counts.
 */
function followCursor(word: string | null, pointed: boolean): void {
  const landedOnAnother = word !== cursorWord && chooser !== "move";
  if (chooser === "cursor" || (word !== null && (pointed || landedOnAnother))) choose(word, "cursor");
  cursorWord = word;
}

for (const kind of [...OFFERS, "export"] as const) part(kind).addEventListener("click", () => tell({ kind }));
window.addEventListener("focus", () => tell({ kind: "focused" }));
keepFocusedElement();

listen((message) => {
  switch (message.kind) {
    case "puzzle":
      part("notice").textContent = "";
      showPuzzle(message.puzzle);
      break;
    case "faults":
      if (drawn) showFaults(drawn, message.faults);
      break;
    case "offers":
      showOffers(message.offers);
      break;
    case "notice":
      part("notice").textContent = message.message;
      showPuzzle(undefined);
      break;
    case "cursor":
      tray.showCursor(message.place.tile, message.pointed);
      part("list").textContent = message.place.list.label;
      spotlight.setCursor(message.place);
      followCursor(message.place.word, message.pointed);
      break;
    case "focus":
      wantsFocus = true;
  }
  // A new page is asked to take the focus before it has a tray to give it to.
  if (wantsFocus && drawn) {
    wantsFocus = false;
    (drawn.board.length > 0 ? tray.element : part("problems").querySelector("button"))?.focus();
  }
});
