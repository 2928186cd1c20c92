/** The editor's errors and warnings for the puzzle: their list, and the words that they are about. */

import type { Puzzle } from "../panel/messages";
import type { Fault, Problem } from "../protocol";
import { create, onKey, part } from "./dom";
import { tell } from "./host";

const MOST_LISTED = 100;

/** The gravest problem of each word that has any. */
export function faultyWords(puzzle: Puzzle | undefined): Map<string, Problem> {
  const gravest = new Map<string, Problem>();
  for (const { problem, words } of puzzle?.faults ?? [])
    for (const word of words) if (!gravest.has(word)) gravest.set(word, problem);
  return gravest;
}

/** `at` is the cursor, if that is on the word. A problem of a player's entry holds only there. */
export function problemsOf(puzzle: Puzzle, word: string, at?: { line: number; character: number }): Problem[] {
  const isAtCursor = ({ range }: Problem): boolean =>
    range !== undefined &&
    range.start.line === at?.line &&
    range.start.character <= at.character &&
    at.character <= range.end.character;
  const faults = puzzle.faults?.filter(({ problem, words }) => words.includes(word) || isAtCursor(problem));
  return faults?.map(({ problem }) => problem) ?? [];
}

/** The sign that marks a problem without relying on its colour. */
export function signOf({ severity }: Problem): HTMLElement {
  const sign = create("span", "sign", severity === "error" ? "×" : "!");
  return Object.assign(sign, { role: "img", ariaLabel: severity });
}

export class FaultList {
  private readonly element = part("problems");
  private revision = 0;
  private drawn = "";

  constructor(private readonly onPick: (word: string) => void) {
    // The list is one stop for Tab, however long it is.
    onKey(this.element, (key) => {
      const item = document.activeElement?.parentElement;
      const next = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[key];
      next?.querySelector("button")?.focus();
      return next !== undefined;
    });
  }

  show({ faults = [], revision }: Puzzle): void {
    this.revision = revision;
    const listed = faults.slice(0, MOST_LISTED);
    const content = JSON.stringify([listed, faults.length]);
    // Drawing it again would take the keyboard from its buttons.
    if (content === this.drawn) return;
    this.drawn = content;
    const items = listed.map((fault, at) => this.item(fault, at === 0));
    const rest = faults.length - listed.length;
    if (rest > 0) items.push(create("li", "quiet", `and ${rest.toLocaleString("en")} more`));
    this.element.replaceChildren(...items);
  }

  private item({ problem, words: [word] }: Fault, isFirst: boolean): HTMLElement {
    const { severity, message, range } = problem;
    const button = Object.assign(create("button", ""), { tabIndex: isFirst ? 0 : -1 });
    button.append(signOf(problem), create("span", "message", message));
    // A word that is in no list, such as a rude one, is not where the cursor goes.
    if (word !== undefined) button.addEventListener("click", () => this.onPick(word));
    if (range) {
      button.title = `Go to line ${range.start.line + 1}`;
      button.addEventListener("click", () => tell({ kind: "go", revision: this.revision, position: range.start }));
    }
    const item = create("li", severity);
    item.append(button);
    return item;
  }
}
